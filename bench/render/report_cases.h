#pragma once

#include "bench/harness.h"

namespace gantry {

/// report/clashes: a PDF of many clashes against drawing its pictures alone. Needs a QGuiApplication, and no OpenGL
/// context current.
void runReportCases(const SuiteRun& run);

} // namespace gantry
