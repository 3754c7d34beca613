#pragma once

#include "app/render/picking.h"

namespace gantry {

/// In order of preference.
enum class SnapKind { Vertex, Edge, Face };

struct SnapPoint {
    Vec3 point{0};
    SnapKind kind = SnapKind::Face;
    ObjectId object;
    Vec3 normal{0}; ///< Of a face at or beside the point, on the side that is seen.
};

inline constexpr double snapPixels = 9;

/// A corner in sight within snapPixels of the pixel, or else an edge, or else the surface under it. Edges are creases,
/// rims and the outlines of cuts, and never the diagonals of a flat face or the seams of a round one.
std::optional<SnapPoint> snapAt(const ShownScene& shown, const Camera& camera, const Pixel& pixel, PixelSize view,
                                const ShownScene::Accepts& accepts = {});

} // namespace gantry
