#pragma once

#include "core/geometry/mesh.h"

namespace gantry {

/// Faces that meet at a sharper bend than this have an edge between them. Gentler ones are shaded as one curve.
inline constexpr double creaseDegrees = 40;

/// The same for faces that share a smoothing group. Some exporters put a whole box in one.
inline constexpr double groupCreaseDegrees = 80;

struct ShadedVertex {
    Vec3f position;
    std::array<std::int8_t, 3> normal; ///< Of length 127.
    std::int8_t offEdges; ///< Bit i is clear if the vertex is on side i of its triangle, and that is drawn.
};

/// A mesh with what drawing needs and files do not reliably give: normals, edges and one winding.
struct ShadedMesh {
    std::vector<ShadedVertex> vertices;
    std::vector<Vec2f> texturePoints;    ///< One for each vertex, if the mesh has them.
    std::vector<std::uint32_t> indices;  ///< Three for each triangle.
    std::vector<std::uint32_t> partEnds; ///< Into `indices`, for every part.
    std::vector<std::uint32_t> surfaces; ///< For each triangle, the number of the smooth surface that it is in.
    bool closed = true;                  ///< If so it faces outward, and from outside no back face can be seen.
};

/// Draws creases, boundaries and changes of material as edges. Leaves out repeated triangles, and those with no area.
ShadedMesh shadedMesh(const Mesh& mesh);

} // namespace gantry
