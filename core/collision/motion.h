#pragma once

#include "core/geometry/pose.h"

#include <memory>
#include <vector>

namespace gantry {

/// The most that a frame's motion bends at any instant of an interval. Its rotation is taken as
/// `turnAboutZ(yaw) * tilt`. Every member is a magnitude, in metres, radians and seconds.
///
/// A bound that is too large only costs time, and infinity is allowed where an interval holds a singular point.
/// One that is too small can hide a collision. Steady motion in a straight line is all zeros, however fast.
struct MotionBounds {
    Vec3 acceleration{0}; ///< Of the frame's origin, along each of the world's axes.
    double yawRate = 0;
    double yawAcceleration = 0;
    double tiltRate = 0;         ///< The angular speed of `tilt`. For one hinge, such as a boom's, its angle's rate.
    double tiltAcceleration = 0; ///< How fast that angular velocity changes.
};

/// A frame that moves without jumps. Put its origin where the motion is simplest: on the pivot or the hinge.
/// Time is in seconds, and for a schedule's motions it is SiteTime's count. Any number of threads may ask at once.
class Motion {
public:
    virtual ~Motion() = default;

    /// In order: its start, each instant at which its velocity may jump, and its finish.
    virtual std::vector<double> breaks() const = 0;

    /// Before the start it rests at its first pose, and after the finish at its last.
    virtual Pose poseAt(double seconds) const = 0;

    /// The interval is not empty, and lies between two neighbouring breaks, either of which it may include.
    virtual MotionBounds boundsOver(double from, double until) const = 0;
};

/// Where something is that rides on a frame. Things that move as one should share the Motion.
struct Ride {
    std::shared_ptr<const Motion> motion; ///< None for a thing at rest.
    Pose mount;                           ///< In the frame or, at rest, in the world.

    Pose poseAt(double seconds) const { return motion ? motion->poseAt(seconds) * mount : mount; }
};

} // namespace gantry
