#pragma once

#include "app/render/camera.h"

#include <glm/mat4x4.hpp>

#include <array>

namespace gantry {

/// What a camera sees through one tile of its view. A slope is metres right or up for each metre ahead.
class Frustum {
public:
    Frustum(const Camera& camera, PixelSize view, const Tile& tile);

    const Vec3& eye() const { return m_eye; }
    const glm::dmat3& axes() const { return m_axes; }
    double slopePerPixel() const { return m_slopePerPixel; }
    glm::dvec2 bottomLeftSlope() const { return m_low; }

    /// Errs toward true.
    bool sees(const Box& box) const;

    /// How far ahead a visible point at that distance from the eye is, at the least.
    double leastDepth(double distanceMetres) const { return distanceMetres * m_cornerCosine; }

    /// From world axes about the eye. Depth is 1 at the near plane and falls to 0 at infinity, which spreads a float's
    /// precision evenly over every distance.
    glm::dmat4 toClip(double nearMetres) const;

    /// From (x, y, 1), with x and y from -1 to 1 across the tile, to the line of sight there, one metre deep.
    glm::dmat3 placeToSight() const;

private:
    Vec3 m_eye;
    glm::dmat3 m_axes;
    double m_slopePerPixel;
    glm::dvec2 m_low;
    glm::dvec2 m_high;
    double m_cornerCosine;
    std::array<Vec3, 4> m_inward;
};

} // namespace gantry
