#pragma once

#include "core/collision/motion.h"
#include "core/scene/route_motion.h"

namespace gantry {

/// The frame that a route's objects ride on. Its origin is the centre of their bounds.
class RouteFrame : public Motion {
public:
    /// A route that takes no time is run within the second that follows its start.
    explicit RouteFrame(const RouteMotion& route);

    std::vector<double> breaks() const override { return m_times; }
    Pose poseAt(double seconds) const override;
    MotionBounds boundsOver(double from, double until) const override;

    /// Where an object with that installed pose is in the frame.
    Pose mountOf(const Pose& installed) const { return {installed.position - m_centre, installed.rotation}; }

private:
    std::vector<RouteKey> m_keys; ///< Each `at` is one of m_times.
    std::vector<double> m_times;  ///< No two are equal.
    Vec3 m_centre;
};

inline Ride rideOn(const std::shared_ptr<const RouteFrame>& frame, const Pose& installed)
{
    return {frame, frame->mountOf(installed)};
}

} // namespace gantry
