#pragma once

#include "core/project/project.h"

namespace gantry {

/// Saved views of the demo's first unit, and notes in it. The views have no thumbnails, so this needs no OpenGL.
void addDemoViews(Project& draft);

} // namespace gantry
