#include "app/render/frustum.h"

#include <cmath>

namespace gantry {
namespace {

/// An orthographic view's depths keep this far from 0, which is the sky, and from 1, past which they are clipped.
constexpr double spareDepth = 0.1;

} // namespace

Frustum::Frustum(const Camera& camera, PixelSize view, const Tile& tile, DepthSpan depths)
    : m_eye(camera.eye), m_axes(camera.axes()), m_orthographic(camera.orthographic), m_size(tile.size),
      m_depths(depths), m_unitsPerSlope(camera.orthographic ? camera.focusMetres : 1),
      m_unitsPerPixel(2 * std::tan(camera.fovRadians / 2) * m_unitsPerSlope / view.height),
      m_low(glm::dvec2(tile.left - view.width / 2.0, view.height / 2.0 - tile.top - tile.size.height) *
            m_unitsPerPixel),
      m_high(m_low + glm::dvec2(tile.size.width, tile.size.height) * m_unitsPerPixel),
      m_cornerCosine(1 / glm::length(Vec3(glm::dvec2(view.width, view.height) * (m_unitsPerPixel / 2), 1)))
{
    const auto side = [&](const glm::dvec2& inward, double at) {
        return m_orthographic ? Side{m_axes * Vec3(inward, 0), at} : Side{m_axes * Vec3(inward, -at), 0};
    };
    m_sides = {side({1, 0}, m_low.x), side({-1, 0}, -m_high.x), side({0, 1}, m_low.y), side({0, -1}, -m_high.y)};

    const glm::dvec2 scale = 2.0 / (m_high - m_low);
    const glm::dvec2 shift = -(m_high + m_low) / (m_high - m_low);
    glm::dmat4 projection({scale.x, 0, 0, 0}, {0, scale.y, 0, 0}, {shift, 0, 1}, {0, 0, depths.nearest, 0});
    if (m_orthographic) {
        const glm::dvec2 toMetres = depthToMetres();
        projection[2] = {0, 0, 1 / toMetres.x, 0};
        projection[3] = {shift, -toMetres.y / toMetres.x, 1};
    }
    m_toClip = projection * glm::dmat4(glm::transpose(m_axes));
}

glm::dvec2 Frustum::depthToMetres() const
{
    const double scale = (m_depths.nearest - m_depths.farthest) / (1 - 2 * spareDepth);
    return {scale, m_depths.farthest - spareDepth * scale};
}

glm::dmat3 Frustum::placeToSight() const
{
    const glm::dvec2 half = (m_high - m_low) / (2 * m_unitsPerSlope);
    return m_axes * glm::dmat3(Vec3(half.x, 0, 0), Vec3(0, half.y, 0), Vec3(m_low / m_unitsPerSlope + half, 1));
}

} // namespace gantry
