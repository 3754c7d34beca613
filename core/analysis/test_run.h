#pragma once

#include "core/analysis/clash_run.h"
#include "core/analysis/rehearsal.h"

namespace gantry {

struct TestRun : ClashRun {
    std::vector<RouteGap> gaps;                ///< Of a rehearsal.
    std::shared_ptr<const EgressCheck> egress; ///< Likewise, if it checked the ways out.
};

/// Runs a clash test or a rehearsal, whichever it is, and changes nothing. `task` narrows a rehearsal, and
/// without `egress` it leaves out the ways out.
TestRun runTest(const Scene& scene, const Solids& solids, const ClashTest& test, const Progress& progress = {},
                TaskId task = {}, bool egress = true);

} // namespace gantry
