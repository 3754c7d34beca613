#pragma once

#include "bench/harness.h"

namespace gantry {

/// The real window on a whole plant, with budgets for peers: open/huge, scrub/huge, select/huge, search/huge,
/// edit/huge and memory/huge. It needs a QApplication, and draws the panels but not the 3D view.
void runWorkbenchCases(const SuiteRun& run);

} // namespace gantry
