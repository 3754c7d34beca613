#pragma once

// Two triangles, in doubles. Either may have no area.

#include "core/collision/shapes.h"

namespace gantry {

/// Whether its least height is more than that.
bool isWiderThan(const Corners& triangle, double metres);

/// The shortest move that parts them: their least overlap on any separating axis. Once that is known to be `floor` or
/// less, some value no greater than `floor`. A triangle narrower than `widthMetres` is a line, and crosses nothing.
double crossingDepth(const Corners& a, const Corners& b, double floor, double widthMetres);

struct NearestPoints {
    Vec3 onA{0};
    Vec3 onB{0};
    double squaredDistance = 0;
};

/// The search ends at the first two points within `enoughMetres`.
NearestPoints nearestPoints(const Corners& a, const Corners& b, double enoughMetres = 0);

} // namespace gantry
