#pragma once

// One function, in a file of its own, for each kind of case. main.cpp lists them.

#include "bench/harness.h"
#include "bench/scenes.h"

namespace gantry {

/// `quick` does less of the same work.
CaseResult segmentCase(const BenchScene& scene, bool quick);
CaseResult sweepCase(const BenchScene& scene, bool quick);
CaseResult clashCase(const BenchScene& scene, bool quick);
CaseResult clearanceCase(const BenchScene& scene, bool quick);
CaseResult indexCase(const BenchScene& scene, bool quick);
CaseResult rehearseCase(const BenchScene& scene, bool quick);
CaseResult walkCase(const BenchScene& scene, bool quick);
CaseResult egressCase(const BenchScene& scene, bool quick);
CaseResult planRouteCase(const BenchScene& demo, bool quick);
CaseResult accessCase(const BenchScene& scene, bool quick);

/// The scene is `tiled(demoProject(), 100)`.
CaseResult hundredfoldWalkCase(const BenchScene& scene, bool quick);

} // namespace gantry
