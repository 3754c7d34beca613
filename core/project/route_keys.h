#pragma once

#include "core/project/motion_records.h"

#include <span>

namespace gantry {

// Past these, a route is a mistake, such as millimetres given for metres.
inline constexpr std::size_t mostRouteKeys = 10'000;
inline constexpr double farthestOffsetMetres = 100'000;
inline constexpr double largestTurnDegrees = 36'000;

/// Yaw, pitch and roll.
inline Vec3 anglesOf(const RouteKey& key)
{
    return {key.yawDegrees, key.pitchDegrees, key.rollDegrees};
}

struct KeyFault {
    std::size_t key = 0;
    std::string cause;
};

/// None if the keys make a route: two or more, in order of `at`, with every number in range.
std::optional<KeyFault> firstKeyFault(std::span<const RouteKey> keys);

/// Sets each key's `at` so that the load keeps one pace. A turn counts as the way that a point `radiusMetres` out goes.
void paceEvenly(std::span<RouteKey> keys, double radiusMetres);

} // namespace gantry
