#pragma once

#include "app/window/gizmo/gizmo.h"
#include "app/window/gizmo/gizmo_layer.h"
#include "app/window/routes/swept_outline.h"
#include "app/window/shell/shell.h"

namespace gantry {

class RouteSession;

/// Lies over the 3D view, draws the chosen route, and lets its keys be picked and dragged.
class RouteOverlay : public GizmoLayer {
    Q_OBJECT

public:
    RouteOverlay(const Shell& shell, Viewport& viewport, RouteSession& session);

    /// Moves the camera so that the whole route is in view.
    void fitRoute();

    /// At the chosen key. There must be a route.
    Gizmo gizmo() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool press(const QPointF& pointer) override;
    bool move(const QPointF& pointer, bool snaps) override;
    bool release() override;

private:
    struct Grip {
        Gizmo gizmo;
        Gizmo::Handle handle;
        QPointF from;
        RouteKey key; ///< As it was.
        Gizmo::Drag soFar;
    };

    void followSession();
    const SweptOutline& outline();
    std::optional<QPointF> pixelAt(double at) const;
    std::optional<std::size_t> keyNear(const QPointF& pointer) const;
    void paintKeys(QPainter& painter) const;
    void paintReading(QPainter& painter) const;

    Shell m_shell;
    RouteSession& m_session;
    std::optional<SweptOutline> m_outline;
    std::vector<ObjectId> m_outlined;
    std::optional<Gizmo::Handle> m_lit;
    std::optional<Grip> m_grip;
};

} // namespace gantry
