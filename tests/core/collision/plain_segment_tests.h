#pragma once

// The two textbook ways to test a segment against a triangle, as references. Both find where the segment crosses the
// triangle's plane, then ask whether that point is inside. They are right except near an edge: see docs/collision.md.

#include "core/collision/shapes.h"

#include <optional>

namespace gantry {

/// Inside means behind each of the three planes that stand on the edges, square to the triangle.
std::optional<double> crossingByEdgePlanes(const Segment& segment, const Corners& corners);

/// Inside means a + u (b - a) + v (c - a) with u >= 0, v >= 0 and u + v <= 1.
std::optional<double> crossingByAffineCoordinates(const Segment& segment, const Corners& corners);

} // namespace gantry
