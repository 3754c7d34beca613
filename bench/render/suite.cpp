#include "bench/harness.h"
#include "bench/render/frame_cases.h"

namespace gantry {

void runRenderSuite(const SuiteRun& run)
{
    runFrameCases(run);
}

} // namespace gantry
