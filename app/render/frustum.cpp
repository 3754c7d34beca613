#include "app/render/frustum.h"

#include <algorithm>
#include <cmath>

namespace gantry {

Frustum::Frustum(const Camera& camera, PixelSize view, const Tile& tile)
    : m_eye(camera.eye), m_axes(camera.axes()), m_slopePerPixel(2 * std::tan(camera.fovRadians / 2) / view.height),
      m_low(glm::dvec2(tile.left - view.width / 2.0, view.height / 2.0 - tile.top - tile.size.height) *
            m_slopePerPixel),
      m_high(m_low + glm::dvec2(tile.size.width, tile.size.height) * m_slopePerPixel),
      m_cornerCosine(1 / glm::length(Vec3(glm::max(glm::abs(m_low), glm::abs(m_high)), 1))),
      m_inward{m_axes * Vec3(1, 0, -m_low.x), m_axes * Vec3(-1, 0, m_high.x), m_axes * Vec3(0, 1, -m_low.y),
               m_axes * Vec3(0, -1, m_high.y)}
{
}

bool Frustum::sees(const Box& box) const
{
    const Vec3 centre = box.centre() - m_eye;
    const Vec3 half = box.size() / 2.0;
    return std::ranges::all_of(
        m_inward, [&](const Vec3& inward) { return glm::dot(centre, inward) + glm::dot(half, glm::abs(inward)) >= 0; });
}

glm::dmat4 Frustum::toClip(double nearMetres) const
{
    const glm::dvec2 scale = 2.0 / (m_high - m_low);
    const glm::dvec2 shift = -(m_high + m_low) / (m_high - m_low);
    const glm::dmat4 projection({scale.x, 0, 0, 0}, {0, scale.y, 0, 0}, {shift.x, shift.y, 0, 1},
                                {0, 0, nearMetres, 0});
    return projection * glm::dmat4(glm::transpose(m_axes));
}

glm::dmat3 Frustum::placeToSight() const
{
    const glm::dvec2 half = (m_high - m_low) / 2.0;
    return m_axes * glm::dmat3(Vec3(half.x, 0, 0), Vec3(0, half.y, 0), Vec3(m_low + half, 1));
}

} // namespace gantry
