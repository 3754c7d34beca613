#pragma once

#include "bench/harness.h"

namespace gantry {

/// A video, against the slower of drawing its frames alone and encoding them alone. No OpenGL context may exist.
void runVideoCases(const SuiteRun& run);

} // namespace gantry
