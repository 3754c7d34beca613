#pragma once

// Whether two solids take up the same space. docs/clash-geometry.md gives the definitions.

#include "core/collision/pair/solid.h"

namespace gantry {

enum class OverlapKind : std::uint8_t {
    None, ///< Apart, or touching to within the tolerance.
    Hard,
    Duplicate,
};

struct Overlap {
    OverlapKind kind = OverlapKind::None;
    double depthMetres = 0;
    Vec3 point{0}; ///< In the world, where it is deepest.
};

/// No point of a duplicate is farther from the original than this many tolerances.
inline constexpr double duplicateReach = 2;

/// The verdict alone, which is much the quicker. The tolerance counts as at least contactMetres, and roundingBetween is
/// added to it.
OverlapKind overlapKind(const PlacedSolid& a, const PlacedSolid& b, double toleranceMetres);

/// The same verdict, with its depth and place.
Overlap overlapOf(const PlacedSolid& a, const PlacedSolid& b, double toleranceMetres);

} // namespace gantry
