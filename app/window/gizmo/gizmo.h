#pragma once

#include "app/render/camera.h"

#include <QPolygonF>

#include <array>

class QPainter;

namespace gantry {

/// Arrows that move, a square that slides between two of them, rings that turn and knobs that scale. It keeps its size
/// on the screen, and knows nothing of what it moves. Make one for each picture or gesture.
class Gizmo {
public:
    enum class Handle { MoveX, MoveY, MoveZ, Slide, TurnX, TurnY, TurnZ, ScaleX, ScaleY, ScaleZ, ScaleAll };

    /// How far a drag has come since it began.
    struct Drag {
        Vec3 offset{0};
        double degrees = 0; ///< Anticlockwise about the ring's axis, and past a whole turn if the pointer went round.
        double factor = 1;  ///< Above 0.
    };

    /// Arrows along the world's axes, the square, and rings about `turnAxes`, which are of unit length.
    Gizmo(const Camera& camera, PixelSize view, const Vec3& origin, const glm::dmat3& turnAxes = glm::dmat3(1));

    /// Only those handles, all along or about `axes`.
    Gizmo(const Camera& camera, PixelSize view, const Vec3& origin, const glm::dmat3& axes,
          std::span<const Handle> offered);

    std::optional<Handle> handleAt(const QPointF& pointer) const;

    /// `soFar` is the last result of this drag. It is given back where the pointer says nothing, as past the horizon.
    Drag dragged(Handle handle, const QPointF& from, const QPointF& to, const Drag& soFar) const;

    void paint(QPainter& painter, std::optional<Handle> lit) const;

    /// On the screen. Empty if it is behind the eye or points at it.
    const QPolygonF& outlineOf(Handle handle) const { return m_outlines.at(static_cast<std::size_t>(handle)); }

    static bool turns(Handle handle) { return handle >= Handle::TurnX && handle <= Handle::TurnZ; }
    static bool scales(Handle handle) { return handle >= Handle::ScaleX; }

    /// From 0 for X to 2 for Z, which is also that of the square and of scaling all ways.
    static int axisNumberOf(Handle handle);

private:
    void layOut(std::span<const Handle> offered);
    Vec3 axisOf(Handle handle) const;
    std::optional<Vec3> onPlane(const QPointF& pointer, const Vec3& normal) const;
    QPolygonF projected(std::span<const Vec3> offsets) const;

    Camera m_camera;
    PixelSize m_view;
    Vec3 m_origin;
    glm::dmat3 m_axes;
    glm::dmat3 m_turnAxes;
    Vec3 m_sight{0}; ///< Through the origin.
    double m_armMetres = 0;
    std::array<QPolygonF, 11> m_outlines;
};

} // namespace gantry
