#pragma once

#include "core/roam/walker.h"

namespace gantry {

/// Points are the walker's feet, or in flight the camera.
struct WalkScript {
    Vec3 from{0};
    std::vector<Vec3> waypoints;
    RoamMode mode = RoamMode::Walk;
    WalkerSettings settings;
};

struct WalkResult {
    bool reached = false; ///< It ended within 0.3 m of the last waypoint.
    Vec3 end{0};
    std::vector<Vec3> path; ///< The start, then the position after every step.
};

/// Longer scripts are refused, since the path holds every step.
inline constexpr double longestWalkMetres = 20'000;

/// Steers a walker straight at each waypoint in turn, giving one up after 5 simulated seconds without getting 1 cm
/// closer. Throws for bad settings, an implausible point, no waypoints or too long a way.
WalkResult runWalk(const Solids& solids, const WalkScript& script);

} // namespace gantry
