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

} // namespace gantry
