#pragma once

#include "core/project/project.h"

namespace gantry {

/// The demo plant as `gantry demo` makes it.
Project demoProject(int units = 1);

/// One of the real models, imported into a new project. See sharedData().
Project realProject(std::string_view file);

} // namespace gantry
