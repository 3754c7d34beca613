#pragma once

#include "core/geometry/vectors.h"

#include <limits>

namespace gantry {

/// Axis-aligned. The default is empty, and grows to hold what is added.
struct Box {
    Vec3 min{std::numeric_limits<double>::infinity()};
    Vec3 max{-std::numeric_limits<double>::infinity()};

    bool empty() const { return min.x > max.x; }
    Vec3 centre() const { return (min + max) * 0.5; }
    Vec3 size() const { return max - min; }
    Box grown(double metres) const { return {min - metres, max + metres}; }

    /// From 0 to 7: bits 0, 1 and 2 choose the high side in X, Y and Z.
    Vec3 corner(int index) const
    {
        return {(index & 1) != 0 ? max.x : min.x, (index & 2) != 0 ? max.y : min.y, (index & 4) != 0 ? max.z : min.z};
    }

    void add(const Vec3& point) { add(Box{point, point}); }

    void add(const Box& other)
    {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    /// Touching counts.
    bool overlaps(const Box& other) const
    {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y &&
               min.z <= other.max.z && other.min.z <= max.z;
    }

    /// Zero if they touch or overlap.
    double distanceTo(const Box& other) const
    {
        return glm::length(glm::max(glm::max(min - other.max, other.min - max), Vec3(0)));
    }

    bool operator==(const Box&) const = default;
};

} // namespace gantry
