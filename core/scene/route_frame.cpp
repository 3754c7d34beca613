#include "core/scene/route_frame.h"

#include <cmath>

namespace gantry {

RouteFrame::RouteFrame(const RouteMotion& route) : m_keys(route.route.keys), m_centre(route.bounds.centre())
{
    const auto start = static_cast<double>(route.period.start.time_since_epoch().count());
    const double length = std::max(static_cast<double>((route.period.finish - route.period.start).count()), 1.0);
    if (m_keys.front().at > 0) {
        m_keys.insert(m_keys.begin(), keyAt(m_keys, 0));
    }
    if (m_keys.back().at < 1) {
        m_keys.push_back(keyAt(m_keys, 1));
    }
    // Keys so close that a date cannot tell them apart would make a jump, which nothing could be checked along.
    const double shortest = std::min(0.01, length / static_cast<double>(2 * m_keys.size()));
    for (const RouteKey& key : m_keys) {
        m_times.push_back(m_times.empty() ? start : std::max(start + key.at * length, m_times.back() + shortest));
    }
    double latest = start + length;
    for (std::size_t key = m_keys.size(); key-- > 0;) {
        m_keys[key].at = m_times[key] = std::min(m_times[key], latest);
        latest = m_times[key] - shortest;
    }
}

Pose RouteFrame::poseAt(double seconds) const
{
    Pose pose = shiftOf(keyAt(m_keys, seconds), Vec3(0));
    pose.position += m_centre;
    return pose;
}

MotionBounds RouteFrame::boundsOver(double from, double /*until*/) const
{
    const auto next = std::ranges::upper_bound(m_keys, from, {}, &RouteKey::at);
    if (next == m_keys.begin() || next == m_keys.end()) {
        return {};
    }
    const RouteKey& last = *std::prev(next);
    const auto rateOf = [&](double RouteKey::* degrees) {
        return glm::radians(std::abs((*next).*degrees - last.*degrees)) / (next->at - last.at);
    };
    const double pitch = rateOf(&RouteKey::pitchDegrees);
    const double roll = rateOf(&RouteKey::rollDegrees);
    // The two axes are square to each other, and the pitch carries the roll's round with it.
    return {.yawRate = rateOf(&RouteKey::yawDegrees),
            .tiltRate = std::hypot(pitch, roll),
            .tiltAcceleration = pitch * roll};
}

} // namespace gantry
