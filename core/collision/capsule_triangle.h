#pragma once

#include "core/collision/shapes.h"

#include <optional>

namespace gantry {

struct ClosestPoints {
    Vec3 onSegment;
    Vec3 onTriangle;
};

/// The segment may be a point, and the triangle may have no area. Where they cross, the two points are the same.
ClosestPoints closestPoints(const Segment& segment, const Corners& corners);

struct Touch {
    double fraction; ///< Of the motion.
    Vec3 point;      ///< On the triangle.
    Vec3 normal;     ///< Of unit length, from the point towards the capsule's axis.
};

/// When the moving capsule first touches the triangle, looking only between two fractions of the motion. If it already
/// overlaps, that is at once if it moves nearer, and otherwise never.
std::optional<Touch> firstTouch(const Capsule& capsule, const Vec3& motion, const Corners& corners, double earliest = 0,
                                double latest = 1);

} // namespace gantry
