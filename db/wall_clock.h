#pragma once

#include "core/base/site_time.h"

namespace gantry {

/// What this computer's clock shows now, for dating revisions and comments.
SiteTime wallClock();

} // namespace gantry
