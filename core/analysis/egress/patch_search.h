#pragma once

#include "core/analysis/egress/floor_graph.h"
#include "core/analysis/egress/way_finder.h"

namespace gantry {

struct PatchRoute {
    WayOutcome outcome = WayOutcome::NoWay;
    std::vector<FloorSpot> spots; ///< From a start to a goal. Each can be walked to straight from the one before.
    std::size_t goal = 0;
    std::size_t steps = 0;
};

/// About the shortest route from any start to any goal. There must be some of each.
PatchRoute searchPatches(FloorGraph& graph, std::span<const FloorSpot> starts, std::span<const FloorSpot> goals,
                         std::size_t budgetSteps, const Progress& progress);

} // namespace gantry
