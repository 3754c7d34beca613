#pragma once

#include "core/collision/shapes.h"
#include "core/project/view_records.h"

// What planes keep of points, lines, polygons and boxes. Their normals are of unit length.

namespace gantry {

using CutPlanes = std::span<const CutPlane>;

/// Negative on the side that is kept.
inline double heightOver(const CutPlane& plane, const Vec3& point)
{
    return glm::dot(plane.normal, point) - plane.offset;
}

/// It cuts away the side that `normal`, of any length, points to.
CutPlane planeThrough(const Vec3& point, const Vec3& normal);
CutPlane flipped(const CutPlane& plane);

/// A point that is cut away by less than `slackMetres` counts as kept.
bool keeps(CutPlanes planes, const Vec3& point, double slackMetres = 0);

enum class KeptShare { None, Some, All };

/// Some is also the answer for a box that just misses a corner of the region.
KeptShare keptShareOf(CutPlanes planes, const Box& box);

struct KeptSegment {
    Segment segment;
    const CutPlane* entry = nullptr; ///< The plane on which it starts, if its own start was cut away.
};

std::optional<KeptSegment> keptPart(CutPlanes planes, const Segment& segment);

/// Cuts a convex polygon down, perhaps to nothing.
void keepWithin(CutPlanes planes, std::vector<Vec3>& polygon);

/// Round what is kept of the box.
Box keptPart(CutPlanes planes, const Box& box);

/// The polygon in which one of the planes cuts what the others keep of the box. Empty if it misses that.
std::vector<Vec3> cutFace(CutPlanes planes, std::size_t plane, const Box& box);

/// An upright box, which six planes keep.
struct SectionBox {
    Vec3 centre{0};
    Vec3 size{1};
    double turnRadians = 0; ///< Anticlockwise seen from above.
};

/// The low and the high side in X, then in Y, then in Z, so that planes i and i ^ 1 are opposite.
std::vector<CutPlane> sidesOf(const SectionBox& box);

/// None unless the planes are such as sidesOf gives.
std::optional<SectionBox> sectionBoxOf(CutPlanes planes);

/// A little larger than the box, so that faces which lie in its sides are not cut.
SectionBox sectionBoxAround(const Box& box);

} // namespace gantry
