#pragma once

#include "app/window/editing/transform_session.h"
#include "app/window/gizmo/gizmo.h"
#include "app/window/gizmo/gizmo_layer.h"

namespace gantry {

/// Draws the selection's gizmo and the outlines of a preview over the viewport, and turns drags of it into edits.
class GizmoOverlay : public GizmoLayer {
    Q_OBJECT

public:
    GizmoOverlay(const Shell& shell, Viewport& viewport, TransformSession& session);

    /// None while it is not offered.
    std::optional<Gizmo> gizmo() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool press(const QPointF& pointer) override;
    bool move(const QPointF& pointer, bool snaps) override;
    bool release() override;

private:
    struct Grip {
        Gizmo gizmo;
        Gizmo::Handle handle;
        QPointF from;
        Gizmo::Drag soFar;
        ObjectEdit edit;
        QString reading;
    };

    Quat axes() const;
    Gizmo gizmoAt(const Vec3& origin) const;
    Vec3 origin() const;
    void follow();
    void readDrag(Grip& grip, bool snaps) const;
    void paintOutlines(QPainter& painter) const;
    void paintCaption(QPainter& painter, const QString& text) const;

    Shell m_shell;
    TransformSession& m_session;
    std::optional<Grip> m_grip;
    std::optional<Gizmo::Handle> m_lit;
};

} // namespace gantry
