#pragma once

#include "core/geometry/box.h"

#include <array>

namespace gantry {

using Corners = std::array<Vec3, 3>;

struct Segment {
    Vec3 from{0};
    Vec3 to{0};
};

/// Every point within `radius` of the line from `a` to `b`. With both the same, a sphere.
struct Capsule {
    Vec3 a{0};
    Vec3 b{0};
    double radius = 0;

    static Capsule sphere(const Vec3& centre, double radius) { return {centre, centre, radius}; }

    Vec3 centre() const { return (a + b) * 0.5; }
    Capsule movedBy(const Vec3& offset) const { return {a + offset, b + offset, radius}; }
    Box bounds() const { return Box{glm::min(a, b), glm::max(a, b)}.grown(radius); }
};

} // namespace gantry
