#pragma once

#include "core/collision/moving/least_gap.h"
#include "core/project/motion_records.h"
#include "tests/core/mesh_pairs/figures.h"

namespace gantry {

/// Every traveller's route lasts from this second for an hour.
inline constexpr double startSeconds = 1'803'888'000;
inline constexpr double routeSeconds = 3600;

inline double secondsAt(double at)
{
    return startSeconds + at * routeSeconds;
}

/// How a whole case is put in the world.
struct Setting {
    Pose place;
    bool baked = false; ///< See PlacedFigure.
};

/// As drawn; then turned about the vertical, and turned any way, both at the origin and far from it.
std::vector<Setting> settings(std::size_t count);

/// A figure on a route, or with no keys, at rest.
struct Traveller {
    Traveller(const Figure& figure, const std::vector<RouteKey>& keys, const Setting& setting = {});

    MovingSolid moving() const { return {*piece.solid, ride}; }

    PlacedFigure piece;
    Ride ride;
};

/// When, from 0 to 1.
std::optional<double> contactOf(const Traveller& a, const Traveller& b, double toleranceMetres = 0.001);

} // namespace gantry
