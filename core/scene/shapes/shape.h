#pragma once

#include "core/scene/shapes/palette.h"

#include <glm/vec2.hpp>

#include <functional>
#include <map>

namespace gantry::shapes {

using Vec2 = glm::dvec2;
using Loop = std::vector<Vec3>;

/// Some faces of a regular polygon about the Z axis. Face 0 looks along +X, and a radius is measured to the middle of
/// a face. So round parts with equal `sides` mate exactly, and a pipe can butt against a face at a known place.
struct Arc {
    int sides = 16;
    int first = 0;
    int count = sides;

    /// The corner at which `face` starts, going anticlockwise.
    Vec3 corner(int face, double radius, double z) const;
};

/// A box in polar terms.
struct RingCut {
    int firstFace = 0;
    int faces = 1;
    Vec2 radii;
    Vec2 heights;
};

/// A union of closed, outward-facing solids. Each method adds one in the current finish.
class Shape {
public:
    explicit Shape(Finish finish) : m_finish(finish) {}

    /// For what is added next.
    Shape& paint(Finish finish);

    /// Between any two opposite corners, less the holes. `warp` then moves each vertex.
    Shape& box(const Vec3& from, const Vec3& to, const std::vector<Box>& holes = {},
               const std::function<Vec3(const Vec3&)>& warp = {});

    /// Joins each convex loop to the next, and caps both ends. A loop of one point makes a tip.
    Shape& loft(const std::vector<Loop>& loops);

    /// Joins each loop to the next, and the last to the first: a solid with a hole through it.
    Shape& collar(const std::vector<Loop>& loops);

    /// A convex outline, pushed along `by`.
    Shape& prism(const Loop& outline, const Vec3& by);

    /// A solid of revolution from its (radius, height) outline, bottom to top. An end with a radius is flat.
    Shape& vessel(const std::vector<Vec2>& outline, int sides, const Pose& pose = {});

    /// A (radius, height) section, swept along the arc. All of the section must be in sight of its first point.
    Shape& sweep(const std::vector<Vec2>& section, const Arc& arc);

    /// Part of a thick cylinder, less the cuts.
    Shape& ring(const Vec2& radii, const Vec2& heights, const Arc& arc, const std::vector<RingCut>& cuts = {});

    /// Through the points, with square ends. Corners are rounded over `bend` metres. A level start has a flat top.
    Shape& pipe(const std::vector<Vec3>& path, double radius, int sides = 8, double bend = 0);

    /// A lattice member: three-sided, since there are thousands.
    Shape& strut(const Vec3& from, const Vec3& to, double width);

    /// Another shape, in its own finishes.
    Shape& add(const Shape& other, const Pose& pose = {});

    const std::vector<Vec3>& points() const { return m_points; }
    const std::map<Finish, std::vector<Triangle>>& triangles() const { return m_triangles; }

private:
    using Cell = std::array<std::size_t, 3>;

    Shape& skin(const std::vector<Loop>& loops, bool capped);
    /// The surface of a grid's filled cells. With `wraps`, the first axis closes on itself.
    Shape& cells(const Cell& counts, bool wraps, const std::function<bool(const Cell&)>& isFilled,
                 const std::function<Vec3(const Cell&)>& cornerAt);
    Shape& addSolid(const std::vector<Vec3>& points, std::vector<Triangle> triangles);

    Finish m_finish;
    std::vector<Vec3> m_points;
    std::map<Finish, std::vector<Triangle>> m_triangles;
};

/// At `position`, turned anticlockwise about Z.
Pose placed(const Vec3& position, double degrees = 0);

/// Turned about the Z axis.
Pose turned(double degrees);

/// Lays a vessel's axis along +X.
Pose lyingAt(const Vec3& position);

Vec3 polar(double radius, double degrees, double z = 0);

} // namespace gantry::shapes
