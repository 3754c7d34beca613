#pragma once

#include "core/project/change.h"

namespace gantry {

/// Makes the objects doors, which let a walker through, or solid again. Zones stay as they are.
void markDoors(Project& draft, std::span<const ObjectId> objects, bool doors);
Change markDoorsChange(const Project& project, std::span<const ObjectId> objects, bool doors);

} // namespace gantry
