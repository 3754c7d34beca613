#pragma once

#include "core/collision/pair/convex_polygon.h"
#include "core/geometry/mesh.h"

namespace gantry {

/// A convex region round some triangles: a fitted box, cut down by those of their planes that have them all on one
/// side. Round a convex shell of modest size it is the shell itself.
struct Wrapping {
    static constexpr std::size_t mostCuts = 48; ///< Each has a bit in a 64-bit mask.

    OrientedBox box;
    std::vector<Plane> cuts; ///< In the box's frame, facing outward.
    Vec3 middle{0};          ///< A point in the region, in the box's frame.

    /// Cuts off what is less than `depthMetres` inside, or as much of it as the polygon has room for corners. The
    /// polygon is in the frame of the triangles.
    void trim(ConvexPolygon& polygon, double depthMetres) const;
};

/// `corners` are the distinct points that the triangles use, and the triangles index `points`.
Wrapping wrap(std::span<const Vec3> corners, std::span<const Triangle> triangles, std::span<const Vec3> points);

} // namespace gantry
