#pragma once

#include "core/project/project.h"

namespace gantry {

/// As removeObjects, but no DeletedObject is left behind, so a refresh may bring them again.
void discardObjects(Project& draft, std::span<const ObjectId> objects);

} // namespace gantry
