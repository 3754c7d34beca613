#pragma once

#include "core/analysis/planning/move_grid.h"

namespace gantry::planning {

/// OMPL's RRT-Connect, over the space's own checks, until it finds a way or the budget is spent. Most samples lie
/// along the haul's guide. The same input gives the same way, which has many more keys than it needs.
std::optional<Path> sampledPath(LoadSpace& space, const Haul& haul);

} // namespace gantry::planning
