#pragma once

#include "core/base/site_time.h"

namespace gantry {

/// Reads "2027-03-01 08:00:00", or the same with a T. Anything else throws an Error with a cause alone.
SiteTime storedTime(const std::string& text);

} // namespace gantry
