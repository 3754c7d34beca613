#pragma once

#include "core/geometry/mesh.h"

#include <cmath>

namespace gantry {

/// Triangles in the file's own unit and axes. The members mean what those of Mesh do.
struct WrittenShape {
    Vec3 origin{0}; ///< What the vertices are measured from.
    std::vector<Vec3f> vertices;
    std::vector<Triangle> triangles;
    std::vector<std::uint32_t> partEnds;
    std::vector<Vec2f> texturePoints;
    std::vector<std::uint32_t> smoothingGroups;
    std::vector<std::size_t> materials; ///< One for each part.

    /// Gives the triangles added since the last call that material, if there are any.
    void endPart(std::size_t material);
};

inline bool isFinite(const Vec3& point)
{
    return std::isfinite(point.x + point.y + point.z);
}

/// Adds vertices to a shape, and gives equal ones one index. Open addressing: a node for each of millions of corners
/// would double the reading time.
class Welder {
public:
    Welder(WrittenShape& shape, std::size_t mostVertices, bool textured);

    std::uint32_t indexOf(const Vec3f& position, Vec2f texturePoint);

private:
    WrittenShape& m_shape;
    bool m_textured;
    std::vector<std::uint32_t> m_table;
};

} // namespace gantry
