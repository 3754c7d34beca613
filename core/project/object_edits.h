#pragma once

#include "core/project/change.h"

namespace gantry {

/// What one edit does to each of its objects.
struct ObjectEdit {
    Vec3 moveMetres{0};
    double turnRadians = 0; ///< About the vertical through the centre of their joint bounds, before the move.

    /// An empty value removes the property. The key "name" renames.
    std::vector<Property> properties;
};

void editObjects(Project& draft, std::span<const ObjectId> objects, const ObjectEdit& edit);

/// Takes with them their links, and the groups, models, meshes, materials, routes, elevators and cranes that are left
/// unused. Children that stay move up the tree, and their findings are resolved.
void removeObjects(Project& draft, std::span<const ObjectId> objects);

} // namespace gantry
