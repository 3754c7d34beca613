#include "core/project/route_keys.h"

#include "core/base/number_text.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry {
namespace {

/// False for NaN too.
bool isWithin(const Vec3& values, double most)
{
    return std::abs(values.x) <= most && std::abs(values.y) <= most && std::abs(values.z) <= most;
}

} // namespace

std::optional<KeyFault> firstKeyFault(std::span<const RouteKey> keys)
{
    if (keys.size() < 2) {
        return KeyFault{0, "a route needs at least two keys: where the load starts and where it ends"};
    }
    if (keys.size() > mostRouteKeys) {
        return KeyFault{mostRouteKeys, "a route can have " + counted(mostRouteKeys, "key") + " at most"};
    }
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const RouteKey& key = keys[index];
        if (!(key.at >= 0 && key.at <= 1)) {
            return KeyFault{index, fmt::format("'at' is {}, but it runs from 0 to 1 over the route's time", key.at)};
        }
        if (index > 0 && key.at <= keys[index - 1].at) {
            return KeyFault{index, fmt::format("the keys are out of order: 'at' is {}, which is not later than the {} "
                                               "before it",
                                               key.at, keys[index - 1].at)};
        }
        if (!isWithin(key.offset, farthestOffsetMetres)) {
            return KeyFault{index, "x, y and z are metres from the installed place, and cannot be more than 100 km"};
        }
        if (!isWithin(anglesOf(key), largestTurnDegrees)) {
            return KeyFault{index, "an angle is in degrees, and cannot be more than 100 turns"};
        }
    }
    return std::nullopt;
}

void paceEvenly(std::span<RouteKey> keys, double radiusMetres)
{
    // Every leg takes some time, so that keys at one place stay in order.
    constexpr double leastLegMetres = 0.01;
    double metres = 0;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const RouteKey& last = keys[index == 0 ? 0 : index - 1];
        const double turn = glm::radians(glm::distance(anglesOf(last), anglesOf(keys[index])));
        const double leg = std::max(glm::distance(last.offset, keys[index].offset), turn * radiusMetres);
        metres += index == 0 ? 0 : std::max(leg, leastLegMetres);
        keys[index].at = metres;
    }
    for (RouteKey& key : keys) {
        key.at = metres > 0 ? key.at / metres : 0;
    }
}

} // namespace gantry
