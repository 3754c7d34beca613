#include "core/project/route_turning.h"

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

/// Between keys this far apart, a point 10 m from the centre strays by about a millimetre.
constexpr double stepDegrees = 1.5;
constexpr double mostSteps = 720;

/// About X, Y and Z: roll, pitch and yaw.
Vec3 anglesByAxis(const RouteKey& key)
{
    return {key.rollDegrees, key.pitchDegrees, key.yawDegrees};
}

/// Of all the angles that give the rotation, those closest to `near`.
Vec3 anglesNear(const Quat& rotation, const Vec3& near)
{
    const glm::dmat3 axes = glm::mat3_cast(rotation);
    const double level = std::hypot(axes[0].x, axes[0].y);
    // Pointing straight up or down, any yaw will do.
    const double yaw = level > 1e-9 ? std::atan2(axes[0].y, axes[0].x) : glm::radians(near.z);
    const Vec3 side = turnAboutZ(yaw) * Vec3(0, 1, 0);
    const Vec3 one = glm::degrees(
        Vec3(std::atan2(-glm::dot(side, axes[2]), glm::dot(side, axes[1])), std::atan2(-axes[0].z, level), yaw));
    const auto unwound = [&](const Vec3& angles) { return angles + glm::round((near - angles) / 360.0) * 360.0; };
    const Vec3 first = unwound(one);
    const Vec3 second = unwound({one.x + 180, 180 - one.y, one.z + 180});
    return glm::distance(first, near) <= glm::distance(second, near) ? first : second;
}

} // namespace

std::vector<RouteKey> turnedKeys(std::span<const RouteKey> keys, const Quat& turn, const Vec3& drift)
{
    const bool tilts =
        std::ranges::any_of(keys, [](const RouteKey& key) { return key.pitchDegrees != 0 || key.rollDegrees != 0; });
    std::vector<RouteKey> turned;
    const auto add = [&](double at, const Vec3& offset, Vec3 angles) {
        const Quat rotation = turn * Quat(glm::radians(angles)) * glm::conjugate(turn);
        if (tilts) {
            angles = anglesNear(rotation, turned.empty() ? angles : anglesByAxis(turned.back()));
        }
        turned.push_back({at, turn * offset + drift - rotation * drift, angles.z, angles.y, angles.x});
    };
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const RouteKey& key = keys[index];
        if (index > 0 && (tilts || glm::length(drift) > 1e-6)) {
            const RouteKey& last = keys[index - 1];
            const double degrees = glm::distance(anglesByAxis(key), anglesByAxis(last));
            const int steps = static_cast<int>(std::min(std::ceil(degrees / stepDegrees), mostSteps));
            for (int step = 1; step < steps; ++step) {
                const double part = static_cast<double>(step) / steps;
                add(std::lerp(last.at, key.at, part), glm::mix(last.offset, key.offset, part),
                    glm::mix(anglesByAxis(last), anglesByAxis(key), part));
            }
        }
        add(key.at, key.offset, anglesByAxis(key));
    }
    return turned;
}

} // namespace gantry
