#pragma once

#include "core/scene/scene.h"

namespace gantry {

/// A noon that shows what the project is about: much already stands, and much of several kinds is under way.
/// endOfTime if there is no schedule.
SiteTime tellingDate(const Scene& scene);

} // namespace gantry
