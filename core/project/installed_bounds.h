#pragma once

#include "core/project/project.h"

namespace gantry {

/// Round the objects where they are installed. Groups add nothing.
Box installedBounds(const Project& project, std::span<const ObjectId> objects);

} // namespace gantry
