#pragma once

#include "core/scene/scene.h"

namespace gantry {

/// A noon that shows what the project is about: much stands, much is under way, and some is still to come.
/// endOfTime if there is no schedule.
SiteTime tellingDate(const Scene& scene);

} // namespace gantry
