#include "bench/harness.h"
#include "bench/render/frame_cases.h"
#include "bench/render/report_cases.h"
#include "bench/render/video_cases.h"
#include "bench/render/workbench_cases.h"

namespace gantry {

void runRenderSuite(const SuiteRun& run)
{
    // First, so that the peak of memory is its own.
    runWorkbenchCases(run);
    runFrameCases(run);
    runVideoCases(run);
    runReportCases(run);
}

} // namespace gantry
