#pragma once

#include "core/analysis/rehearsal.h"

namespace gantry {

/// The collisions and near misses of findCollisions in which one route's load or crane takes part, whether it moves,
/// waits for the route or was left by it.
std::vector<Finding> findCollisionsOf(const Scene& scene, const Solids& solids, RouteId route,
                                      std::optional<double> clearanceMetres, const Progress& progress = {});

} // namespace gantry
