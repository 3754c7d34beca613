#include "core/project/installed_bounds.h"

namespace gantry {

Box installedBounds(const Project& project, std::span<const ObjectId> objects)
{
    Box bounds;
    for (const ObjectId id : objects) {
        if (const Object& object = project.at(id); !object.isGroup()) {
            bounds.add(boundsOf(project.meshOf(object), object.pose));
        }
    }
    return bounds;
}

} // namespace gantry
