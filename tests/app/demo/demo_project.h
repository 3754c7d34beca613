#pragma once

#include "core/project/project.h"

namespace gantry {

/// The demo plant as `gantry demo` makes it.
Project demoProject(int units = 1);

} // namespace gantry
