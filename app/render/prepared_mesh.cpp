#include "app/render/prepared_mesh.h"

#include "app/render/cut_mesh.h"
#include "app/render/shaded_mesh.h"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace gantry {
namespace {

/// True of a solid even if its triangles do not meet side to side, and false of a sheet or an open tube. By the
/// divergence theorem, a closed surface's sum of area times centre is its volume times the identity.
bool enclosesSpace(const Mesh& mesh)
{
    glm::dmat3 sum(0);
    for (const auto& [a, b, c] : mesh.triangles) {
        const std::array<Vec3, 3> at{mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]};
        sum += glm::outerProduct(glm::cross(at[1] - at[0], at[2] - at[0]), at[0] + at[1] + at[2]);
    }
    const double volume = (sum[0][0] + sum[1][1] + sum[2][2]) / 3;
    const glm::dmat3 off = sum - glm::dmat3(volume);
    return glm::length(off[0]) + glm::length(off[1]) + glm::length(off[2]) < 0.02 * std::abs(volume);
}

void markCaps(DrawnShape& shape, const CutPlane& plane, double slackMetres)
{
    const auto isOnPlane = [&](std::uint32_t point) {
        return std::abs(glm::dot(plane.normal, Vec3(shape.points[point])) - plane.offset) < slackMetres;
    };
    for (std::size_t triangle = 0; triangle < shape.triangles.size(); ++triangle) {
        if (std::ranges::all_of(shape.triangles[triangle], isOnPlane)) {
            for (CornerLook& look : shape.looks[triangle]) {
                look.marks |= CornerLook::onCap;
            }
        }
    }
}

} // namespace

void PreparedMesh::makeShape()
{
    const std::scoped_lock lock(m_making);
    if (!m_hasShape) {
        m_shape = m_whole ? cutShape() : drawnShapeOf(shadedMesh(*m_mesh));
        m_hasShape = true;
    }
}

void PreparedMesh::makeCoarserShapes()
{
    m_coarser = coarserShapes(*m_mesh);
    m_hasCoarser = !m_coarser.empty();
}

DrawnShape PreparedMesh::cutShape() const
{
    m_whole->makeShape();
    const bool solid = m_whole->m_shape.closed || enclosesSpace(*m_mesh);
    Mesh cut = m_cutting.growth ? cutMesh(*m_mesh, *m_cutting.growth) : *m_mesh;
    for (const CutPlane& plane : m_cutting.sections) {
        cut = cutMesh(cut, plane, solid ? CutEnds::Closed : CutEnds::Open);
    }
    DrawnShape shape = drawnShapeOf(shadedMesh(cut));
    for (const CutPlane& plane : m_cutting.sections) {
        markCaps(shape, plane, 1e-6 * glm::length(boundsOf(*m_mesh).size()));
    }
    return shape;
}

} // namespace gantry
