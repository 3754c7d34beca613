#pragma once

#include "core/roam/walker.h"

namespace gantry {

/// Points are the walker's feet, or in flight the camera.
struct WalkScript {
    Vec3 from{0};
    std::vector<Vec3> waypoints;
    RoamMode mode = RoamMode::Walk;
    WalkerSettings settings;
    bool run = false;
    bool crouch = false;
    std::optional<double> openGround = {}; ///< See Walker::openGround.
    bool films = false;
};

struct ElevatorRide {
    std::string elevator;
    double fromHeight = 0;
    double toHeight = 0; ///< Where it ended, which is where it began if it had to turn back.
};

struct WalkResult {
    bool reached = false; ///< It ended within 0.3 m of the last waypoint.
    Vec3 end{0};
    std::vector<Vec3> path; ///< The start, then the position after every step.
    std::vector<ElevatorRide> rides = {};
    std::optional<ObjectId> obstacle = {}; ///< What was in the way at the first waypoint given up, if it fell short.
    std::vector<CameraKey> film = {};      ///< If asked for: what it saw, looking the way that it went. With no dates.
};

/// Longer scripts are refused, since the path holds every step.
inline constexpr double longestWalkMetres = 20'000;
inline constexpr double longestWalkSeconds = 4 * 60 * 60;

/// Steers a walker straight at each waypoint in turn, giving one up after 5 simulated seconds without getting 1 cm
/// closer. It waits at a shaft for the car, and in a car it rides to the stop at the next waypoint's height. Throws for
/// bad settings, an implausible point, no waypoints or too long a way.
WalkResult runWalk(Scene scene, const WalkScript& script);

/// The same where nothing moves, not even an elevator.
WalkResult runWalk(const Solids& solids, const WalkScript& script);

} // namespace gantry
