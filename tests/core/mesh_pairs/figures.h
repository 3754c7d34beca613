#pragma once

// Shapes for the tests of mesh pairs, in doubles until they are placed.

#include "core/collision/pair/distance.h"
#include "core/collision/pair/overlap.h"
#include "tests/support/dice.h"

namespace gantry {

/// 4,500 km from the origin.
inline const Vec3 farSite{500'000.123, 4'500'000.456, 120.789};

using Figure = std::vector<Corners>;

Figure block(const Vec3& min, const Vec3& max);

/// Two triangles, from a corner along two sides.
Figure sheet(const Vec3& corner, const Vec3& one, const Vec3& other);

/// A closed (radius, z) outline swept round the Z axis. Radii are to the corners, and may be zero.
Figure revolved(const std::vector<std::array<double, 2>>& outline, int sides = 16);

Figure rod(double radius, double fromZ, double toZ, int sides = 16);
Figure tube(double inner, double outer, double fromZ, double toZ, int sides = 16);

/// Closed, with dents and bumps, between 0.6 and 1.4 radii from the origin.
Figure potato(Dice& dice, double radius, int rings);

Figure operator+(Figure a, const Figure& b);
Figure moved(Figure figure, const Pose& pose);
Figure insideOut(Figure figure);

/// Each triangle cut in four.
Figure refined(const Figure& figure);

/// A figure as an import leaves it: a mesh of floats about its own centre, and a pose.
struct PlacedFigure {
    /// With `baked`, the turn goes into the vertices, as in a file that has no placements.
    explicit PlacedFigure(const Figure& figure, const Pose& place = {}, bool baked = false);

    PlacedSolid placed() const { return {*solid, pose}; }

    /// In the world, less `origin`.
    Figure triangles(const Vec3& origin = Vec3(0)) const;

    Mesh mesh;
    Pose pose;
    std::shared_ptr<const Solid> solid;
};

std::optional<Gap> gapBetween(const PlacedFigure& a, const PlacedFigure& b, double limitMetres = 1e9);

} // namespace gantry
