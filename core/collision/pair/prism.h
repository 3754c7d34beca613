#pragma once

#include "core/collision/pair/convex_polygon.h"

#include <cmath>
#include <optional>

namespace gantry {

/// Measures distance from a triangle with flat sides only, so that what lies within some distance can be cut out of
/// a polygon exactly. The points within d make a prism: the triangle, with its faces and edges moved out by d, and
/// its sharp corners bevelled. The measure is the true distance straight out from a face or an edge, and elsewhere
/// between that and half of it.
class Prism {
public:
    /// None if the triangle has no area.
    static std::optional<Prism> round(const Corners& at)
    {
        std::optional<Prism> prism;
        const Vec3 area = areaNormal(at);
        if (glm::dot(area, area) < 1e-26) {
            return prism;
        }
        prism = Prism();
        const Vec3 normal = glm::normalize(area);
        prism->add(normal, at[0]);
        prism->add(-normal, at[0]);
        const Corners ways{glm::normalize(at[1] - at[0]), glm::normalize(at[2] - at[1]), glm::normalize(at[0] - at[2])};
        for (std::size_t side = 0; side < 3; ++side) {
            prism->add(glm::cross(ways[side], normal), at[side]);
        }
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const Vec3 outward = ways[(corner + 2) % 3] - ways[corner];
            const double squared = glm::dot(outward, outward);
            // A corner reaches no farther than a right angle's does.
            if (squared > 2.001) {
                prism->add(outward / std::sqrt(2 * squared), at[corner]);
            }
        }
        return prism;
    }

    std::span<const Plane> sides() const { return {m_sides.data(), m_count}; }

    double distanceOf(const Vec3& point) const
    {
        double distance = 0;
        for (const Plane& side : sides()) {
            distance = std::max(distance, side.heightOf(point));
        }
        return distance;
    }

    bool covers(const ConvexPolygon& polygon, double metres) const
    {
        return std::ranges::all_of(polygon.corners(), [&](const Vec3& corner) { return distanceOf(corner) <= metres; });
    }

    bool reaches(const ConvexPolygon& polygon, double metres) const
    {
        ConvexPolygon left(polygon.corners());
        for (const Plane& side : sides()) {
            left.keepBelow(side, metres);
            if (left.empty()) {
                return false;
            }
        }
        return true;
    }

    static constexpr std::size_t mostSides = 8;

private:
    void add(const Vec3& normal, const Vec3& through) { m_sides[m_count++] = {normal, glm::dot(normal, through)}; }

    std::array<Plane, mostSides> m_sides;
    std::size_t m_count = 0;
};

} // namespace gantry
