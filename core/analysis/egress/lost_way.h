#pragma once

#include "core/analysis/egress/egress_check.h"
#include "core/analysis/egress/ways_over_time.h"

namespace gantry {

/// `path` could be walked at the time `then`. Fills in what has since spoilt it, if anything has, as of the time of
/// `ways`: of several things, the one that costs the longest detour.
void findBlocker(WaysOverTime& ways, const std::vector<Vec3>& path, SiteTime then, EgressSpell& fault,
                 const Progress& progress);

} // namespace gantry
