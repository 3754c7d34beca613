#pragma once

#include "core/analysis/planning/plain_moves.h"

namespace gantry::planning {

/// What a search through openings is given.
struct Haul {
    RouteKey from; ///< Both are free.
    RouteKey to;
    PlantAxes axes;
    double gapMetres = 0;
    bool mayTilt = false;

    /// Offsets, from one end to the other, that lead through the openings. Just the two ends if none is known.
    std::vector<Vec3> guide;

    /// Offsets in the middles of the narrow places on the way, narrowest first. Set by gridPath.
    std::vector<Vec3> necks;
};

/// A way made only of lifts, skids along the walls, quarter turns and upendings, between the middles of the openings
/// and the places where there is room to turn. It has as few moves as the search can cheaply make it.
std::optional<Path> gridPath(LoadSpace& space, Haul& haul);

} // namespace gantry::planning
