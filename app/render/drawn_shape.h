#pragma once

#include "core/geometry/mesh.h"

namespace gantry {

struct ShadedMesh;

/// How one corner of a triangle is lit and outlined. The shaders read it as four bytes.
struct CornerLook {
    static constexpr std::int8_t onCap = 8;

    std::array<std::int8_t, 3> normal; ///< Of length 127.
    std::int8_t marks;                 ///< ShadedVertex::offEdges, plus onCap on the face of a section.
};

/// A mesh that is ready to draw. Where its triangles lie is kept apart from how they look, since most of them are found
/// to be hidden before that matters.
struct DrawnShape {
    std::vector<Vec3f> points; ///< No two alike.
    std::vector<Triangle> triangles;
    std::vector<std::array<CornerLook, 3>> looks;
    std::vector<std::array<Vec2f, 3>> texturePoints; ///< Empty if the mesh has none.
    std::vector<std::uint32_t> partEnds;             ///< Into `triangles`.
    bool closed = true;
    float errorMetres = 0; ///< How far it strays from the true mesh.

    /// Where InstancedDrawer has put it, if that was in the drawer's present generation.
    mutable std::uint32_t storedGeneration = 0;
    mutable std::uint32_t firstStoredPart = 0;

    std::uint32_t partStart(std::uint32_t part) const { return part == 0 ? 0 : partEnds[part - 1]; }
};

DrawnShape drawnShapeOf(const ShadedMesh& shaded);

/// Levels of detail, each with more error and at most two thirds of the triangles of the one before. Parts stay joined.
/// None for a mesh that is simple already or has texture points.
std::vector<DrawnShape> coarserShapes(const Mesh& mesh);

} // namespace gantry
