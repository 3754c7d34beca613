#pragma once

#include "bench/harness.h"

namespace gantry {

/// The time of a frame while the camera moves, against OpenSceneGraph's.
void runFrameCases(const SuiteRun& run);

} // namespace gantry
