#pragma once

#include "app/window/gizmo/gizmo.h"
#include "app/window/routes/swept_outline.h"
#include "app/window/shell/shell.h"

#include <QWidget>

namespace gantry {

class RouteSession;
class Viewport;

/// Lies over the 3D view, draws the chosen route, and lets its keys be picked and dragged.
class RouteOverlay : public QWidget {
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
    bool press(const QPointF& pointer);
    bool move(const QPointF& pointer, bool snaps);
    bool release();
    void paintKeys(QPainter& painter) const;
    void paintReading(QPainter& painter) const;

    Shell m_shell;
    Viewport& m_viewport;
    RouteSession& m_session;
    std::optional<SweptOutline> m_outline;
    std::vector<ObjectId> m_outlined;
    std::optional<Gizmo::Handle> m_lit;
    std::optional<Grip> m_grip;
};

} // namespace gantry
