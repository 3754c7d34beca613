#pragma once

#include "app/window/viewport/view_layer.h"

namespace gantry {

class WaySession;
class Workspace;

/// Draws the way on foot over the 3D view, with the muster points and work places.
class EgressLayer : public ViewLayer {
    Q_OBJECT

public:
    EgressLayer(Viewport& viewport, const Workspace& workspace, const WaySession& session);

    void setShowsPoints(bool shows);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();
    bool isInSight(const Vec3& point) const;
    void paintPath(QPainter& painter, std::span<const Vec3> path, const QColor& colour, bool isLost) const;
    void paintPin(QPainter& painter, const Vec3& point, const QColor& colour, const QString& text) const;
    void paintPoints(QPainter& painter) const;
    void paintWay(QPainter& painter) const;

    const Workspace& m_workspace;
    const WaySession& m_session;
    bool m_showsPoints = false;
};

} // namespace gantry
