#pragma once

// Closes cracks that have no width to speak of: corners that nearly meet, and T-junctions.

#include "core/collision/shapes.h"
#include "core/geometry/mesh.h"

namespace gantry {

/// Tells only what joins what: some of the corners are numbers with no place.
struct SealedTriangles {
    std::vector<Triangle> triangles;
    std::vector<std::uint32_t> firstPieceOf; ///< For each of the triangles given.
};

/// Works on rims, the edges that are used an odd number of times. Their corners are welded within `widthMetres`, and
/// they are split at any such corner that lies on them. Empty if that changes nothing.
SealedTriangles sealCracks(std::span<const Vec3> points, std::span<const Triangle> triangles, double widthMetres);

} // namespace gantry
