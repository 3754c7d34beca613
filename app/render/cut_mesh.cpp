#include "app/render/cut_mesh.h"

#include "app/render/lid.h"

#include <algorithm>

namespace gantry {
namespace {

class Cutter {
public:
    Cutter(const Mesh& mesh, const CutPlane& plane)
        : m_mesh(mesh), m_plane(plane), m_cut{.vertices = mesh.vertices, .texturePoints = mesh.texturePoints}
    {
        m_heights.reserve(mesh.vertices.size());
        for (const Vec3f& vertex : mesh.vertices) {
            m_heights.push_back(glm::dot(plane.normal, Vec3(vertex)) - plane.offset);
        }
    }

    Mesh cut(CutEnds ends)
    {
        std::size_t lidPart = 0;
        std::size_t mostSides = 0;
        std::uint32_t triangle = 0;
        for (const std::uint32_t end : m_mesh.partEnds) {
            const std::size_t sidesBefore = m_rim.size();
            for (; triangle < end; ++triangle) {
                cutTriangle(m_mesh.triangles[triangle]);
                if (!m_mesh.smoothingGroups.empty()) {
                    m_cut.smoothingGroups.resize(m_cut.triangles.size(), m_mesh.smoothingGroups[triangle]);
                }
            }
            if (m_rim.size() - sidesBefore > mostSides) {
                mostSides = m_rim.size() - sidesBefore;
                lidPart = m_cut.partEnds.size();
            }
            m_cut.partEnds.push_back(static_cast<std::uint32_t>(m_cut.triangles.size()));
        }
        if (!m_rim.empty() && ends == CutEnds::Closed) {
            addLid(lidPart);
        }
        return std::move(m_cut);
    }

private:
    bool isKept(std::uint32_t vertex) const { return m_heights[vertex] < 0; }

    void cutTriangle(Triangle corners)
    {
        const auto kept = std::ranges::count_if(corners, [&](std::uint32_t corner) { return isKept(corner); });
        if (kept == 3) {
            m_cut.triangles.push_back(corners);
        }
        if (kept == 0 || kept == 3) {
            return;
        }
        // The first corner becomes the one that is alone on its side.
        while (isKept(corners[0]) != (kept == 1)) {
            std::ranges::rotate(corners, corners.begin() + 1);
        }
        const auto [a, b, c] = corners;
        if (kept == 1) {
            const std::uint32_t ab = crossing(a, b);
            const std::uint32_t ac = crossing(a, c);
            m_cut.triangles.push_back({a, ab, ac});
            m_rim.push_back({ac, ab});
        } else {
            const std::uint32_t ab = crossing(b, a);
            const std::uint32_t ac = crossing(c, a);
            m_cut.triangles.insert(m_cut.triangles.end(), {{ab, b, c}, {ab, c, ac}});
            m_rim.push_back({ab, ac});
        }
    }

    /// Always from the kept end, so that both triangles on an edge find the very same point.
    std::uint32_t crossing(std::uint32_t kept, std::uint32_t dropped)
    {
        const double share = m_heights[kept] / (m_heights[kept] - m_heights[dropped]);
        m_cut.vertices.emplace_back(glm::mix(Vec3(m_mesh.vertices[kept]), Vec3(m_mesh.vertices[dropped]), share));
        if (!m_mesh.texturePoints.empty()) {
            m_cut.texturePoints.push_back(
                glm::mix(m_mesh.texturePoints[kept], m_mesh.texturePoints[dropped], static_cast<float>(share)));
        }
        return static_cast<std::uint32_t>(m_cut.vertices.size() - 1);
    }

    void addLid(std::size_t part)
    {
        const std::vector<Triangle> lid = lidOver(m_rim, m_plane.normal, m_cut.vertices);
        const std::uint32_t at = m_cut.partEnds[part];
        m_cut.triangles.insert(m_cut.triangles.begin() + at, lid.begin(), lid.end());
        if (!m_mesh.smoothingGroups.empty()) {
            m_cut.smoothingGroups.insert(m_cut.smoothingGroups.begin() + at, lid.size(), 0);
        }
        if (!m_mesh.texturePoints.empty()) {
            m_cut.texturePoints.resize(m_cut.vertices.size(), Vec2f(0));
        }
        for (std::uint32_t& end : std::span(m_cut.partEnds).subspan(part)) {
            end += static_cast<std::uint32_t>(lid.size());
        }
    }

    const Mesh& m_mesh;
    CutPlane m_plane;
    std::vector<double> m_heights; ///< Of each vertex, over the plane.
    std::vector<RimSide> m_rim;
    Mesh m_cut;
};

} // namespace

Mesh cutMesh(const Mesh& mesh, const CutPlane& plane, CutEnds ends)
{
    return Cutter(mesh, plane).cut(ends);
}

} // namespace gantry
