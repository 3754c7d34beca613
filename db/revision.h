#pragma once

#include "core/base/site_time.h"

#include <vector>

namespace gantry {

struct Revision {
    std::int64_t number = 0;
    std::string author;
    SiteTime time;
    std::string summary;
    std::vector<std::string> names;
    bool restorable = true; ///< False once the history has been removed up to a later one.
};

/// "Move Wall", by alice on 2027-03-01 at 09:30
std::string describe(const Revision& revision);

} // namespace gantry
