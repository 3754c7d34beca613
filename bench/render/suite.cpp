#include "bench/harness.h"

namespace gantry {

void runRenderSuite(const SuiteRun& /*run*/) {}

} // namespace gantry
