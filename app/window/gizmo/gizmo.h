#pragma once

#include "app/render/camera.h"

#include <QPolygonF>

#include <array>

class QPainter;

namespace gantry {

/// Arrows that move, a square that slides on the level, and rings that turn. It keeps its size on the screen, and knows
/// nothing of what it moves. Make one for each picture or gesture.
class Gizmo {
public:
    enum class Handle { MoveX, MoveY, MoveZ, Slide, TurnX, TurnY, TurnZ };

    /// How far a drag has come since it began.
    struct Drag {
        Vec3 offset{0};
        double degrees = 0; ///< Anticlockwise about the ring's axis, and past a whole turn if the pointer went round.
    };

    /// `turnAxes` are those of the three rings, of unit length.
    Gizmo(const Camera& camera, PixelSize view, const Vec3& origin, const glm::dmat3& turnAxes = glm::dmat3(1));

    std::optional<Handle> handleAt(const QPointF& pointer) const;

    /// `soFar` is the last result of this drag. It is given back where the pointer says nothing, as past the horizon.
    Drag dragged(Handle handle, const QPointF& from, const QPointF& to, const Drag& soFar) const;

    void paint(QPainter& painter, std::optional<Handle> lit) const;

    /// On the screen. Empty if it is behind the eye or points at it.
    const QPolygonF& outlineOf(Handle handle) const { return m_outlines.at(static_cast<std::size_t>(handle)); }

    static bool turns(Handle handle) { return handle >= Handle::TurnX; }

private:
    Vec3 axisOf(Handle handle) const;
    std::optional<Vec3> onPlane(const QPointF& pointer, const Vec3& normal) const;
    QPolygonF projected(std::span<const Vec3> offsets) const;

    Camera m_camera;
    PixelSize m_view;
    Vec3 m_origin;
    glm::dmat3 m_turnAxes;
    std::array<QPolygonF, 7> m_outlines;
};

} // namespace gantry
