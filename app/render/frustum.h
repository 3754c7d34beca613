#pragma once

#include "app/render/camera.h"

#include <glm/mat4x4.hpp>

#include <algorithm>
#include <array>

namespace gantry {

/// A box about the eye, in the world's axes.
struct SeenBox {
    Vec3 centre;
    Vec3 half;
};

/// Metres ahead of the eye. A perspective view reaches to infinity whatever `farthest` is.
struct DepthSpan {
    double nearest = 1;
    double farthest = 2;
};

/// What a camera sees through one tile of its view. A unit across the view is a metre if the camera is orthographic,
/// and otherwise a metre for each metre ahead.
class Frustum {
public:
    Frustum(const Camera& camera, PixelSize view, const Tile& tile, DepthSpan depths = {});

    const Vec3& eye() const { return m_eye; }
    const glm::dmat3& axes() const { return m_axes; }
    bool isOrthographic() const { return m_orthographic; }
    PixelSize size() const { return m_size; } ///< Of the tile.
    DepthSpan depths() const { return m_depths; }
    double unitsPerPixel() const { return m_unitsPerPixel; }
    glm::dvec2 bottomLeft() const { return m_low; }

    SeenBox seen(const Box& box) const { return {box.centre() - m_eye, box.size() / 2.0}; }

    /// Errs toward true.
    bool sees(const SeenBox& box) const
    {
        return std::ranges::all_of(m_sides, [&](const Side& side) {
            return glm::dot(box.centre, side.inward) + glm::dot(box.half, glm::abs(side.inward)) >= side.offset;
        });
    }

    /// How far ahead any visible point of the box is, at the least.
    double leastDepth(const SeenBox& box) const
    {
        const double ahead = glm::dot(box.centre, m_axes[2]) - glm::dot(box.half, glm::abs(m_axes[2]));
        return m_orthographic
                   ? ahead
                   : std::max(ahead, m_cornerCosine * glm::length(glm::max(glm::abs(box.centre) - box.half, 0.0)));
    }

    double metresPerPixel(double depthMetres) const { return m_unitsPerPixel * (m_orthographic ? 1 : depthMetres); }

    /// From world axes about the eye. Depth falls with distance, and 0 is the sky. In perspective it is 1 at the near
    /// plane, which spreads a float's precision evenly over every distance.
    const glm::dmat4& toClip() const { return m_toClip; }

    /// The scale and offset that turn an orthographic view's depth into metres ahead.
    glm::dvec2 depthToMetres() const;

    /// From (x, y, 1), with x and y from -1 to 1 across the tile, to the line of sight there in a perspective view, one
    /// metre deep.
    glm::dmat3 placeToSight() const;

private:
    struct Side {
        Vec3 inward;
        double offset = 0;
    };

    Vec3 m_eye;
    glm::dmat3 m_axes;
    bool m_orthographic;
    PixelSize m_size;
    DepthSpan m_depths;
    double m_unitsPerSlope;
    double m_unitsPerPixel;
    glm::dvec2 m_low;
    glm::dvec2 m_high;
    double m_cornerCosine;
    std::array<Side, 4> m_sides;
    glm::dmat4 m_toClip;
};

} // namespace gantry
