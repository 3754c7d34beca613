#pragma once

#include "core/base/site_time.h"

#include <vector>

namespace gantry {

struct TimeTick {
    SiteTime time;
    std::string label;
};

/// Round dates within the period, as close together as `most` of them allows: days, Mondays, months or years.
std::vector<TimeTick> timeTicks(const Period& period, int most);

/// Runs from midnight to midnight, and holds the period.
struct ChartAxis {
    ChartAxis(const Period& held, int mostTicks);

    /// From 0 at the left to 1 at the right. Times beyond those are at the ends.
    double shareOf(SiteTime time) const;

    Period period;
    std::vector<TimeTick> ticks;
};

} // namespace gantry
