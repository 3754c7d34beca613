#pragma once

#include "core/collision/collision_world.h"

namespace gantry {

/// An upright plane of endless height.
struct Side {
    Vec3 point{0};
    Vec3 outward{0}; ///< Level, and of unit length.

    double metresBeyond(const Vec3& place) const { return glm::dot(outward, place - point); }
};

/// A convex outline on plan.
class Footprint {
public:
    /// Round the points, whatever their heights. Empty if they are all in one line.
    explicit Footprint(std::vector<Vec3> points = {});

    bool empty() const { return m_sides.empty(); }
    const std::vector<Side>& sides() const { return m_sides; }
    const Vec3& centre() const { return m_centre; }

    /// The side that the place is furthest beyond or, from within, nearest to.
    const Side& sideFacing(const Vec3& place) const;

    /// Negative within.
    double metresBeyond(const Vec3& place) const { return sideFacing(place).metresBeyond(place); }

private:
    std::vector<Side> m_sides;
    Vec3 m_centre{0};
};

/// An unseen wall that stops a walker's axis, such as the gate of a shaft. Like a surface, it lets whoever is already
/// too near move away.
struct Fence {
    std::vector<Side> sides;
    double marginMetres = 0; ///< How near the axis may come.
    bool keepsIn = false;    ///< Behind each of the sides. Otherwise out of the space that they enclose.

    /// The hit has no body, and its point is far overhead, so it is never taken for a step.
    std::optional<Hit> firstHit(const Vec3& from, const Vec3& motion) const;
};

} // namespace gantry
