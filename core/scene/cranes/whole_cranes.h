#pragma once

#include "core/project/project.h"

namespace gantry {

/// To be called after an edit of objects that may be parts of cranes. A crane whose parts have all been moved or turned
/// alike follows them. Throws if the edit has moved or deleted only some, tilted them, or changed their jobs.
void keepCranesWhole(const Project& before, Project& draft);

} // namespace gantry
