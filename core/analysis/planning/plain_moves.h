#pragma once

// What riggers try first: up, across and down, or out to one side and back.

#include "core/analysis/planning/load_space.h"

namespace gantry::planning {

/// Two level directions at right angles, along the walls near the load.
struct PlantAxes {
    double degrees = 0;
    Vec3 along{1, 0, 0};
    Vec3 across{0, 1, 0};

    static PlantAxes near(const LoadSpace& space, const RouteKey& key);
};

/// Where one straight move from a place of rest first has the gap all round. It is that place if it has already.
struct PickUp {
    RouteKey nearest;
    std::optional<RouteKey> above; ///< Straight up.
};

std::optional<PickUp> pickUpFrom(LoadSpace& space, const RouteKey& rest, const PlantAxes& axes, double gapMetres);

/// The shortest such way between two free keys. With a crane it may swing about it.
std::optional<Path> plainPath(LoadSpace& space, const RouteKey& from, const RouteKey& to, const PlantAxes& axes,
                              double gapMetres);

} // namespace gantry::planning
