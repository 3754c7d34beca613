#pragma once

#include "core/analysis/egress/floor_graph.h"

namespace gantry {

/// Pulls a route tight, so that it bends only round what is in its way.
std::vector<FloorSpot> pulledTaut(FloorGraph& graph, std::span<const FloorSpot> route);

} // namespace gantry
