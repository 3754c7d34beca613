#pragma once

#include "app/window/shell/shell.h"
#include "app/window/viewport/view_layer.h"

namespace gantry {

class SectionTool;

/// Outlines the section planes on the view, each with a handle that drags it along its normal.
class SectionHandles : public ViewLayer {
    Q_OBJECT

public:
    SectionHandles(const Shell& shell, Viewport& viewport, SectionTool& tool);

    /// In the middle of the plane's face or, if that is out of the view, of the part that is in it.
    std::optional<Vec3> handleOf(std::size_t plane) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Grip {
        std::size_t plane = 0;
        Vec3 handle{0};
        QPointF from;
        std::vector<CutPlane> before;
    };

    /// One pixel's length along the plane's normal, as it looks. Short when the normal points at the eye.
    QPointF arrowAt(const Vec3& handle, const Vec3& normal) const;
    std::optional<std::size_t> planeAt(const QPointF& pointer) const;
    double metresDragged(const QPointF& pointer) const;
    bool press(const QPointF& pointer);
    void drag(const QPointF& pointer, bool wholeBox);
    bool filterMouse(const QMouseEvent& event);
    void paintHandle(QPainter& painter, std::size_t plane) const;

    Shell m_shell;
    SectionTool& m_tool;
    std::optional<std::size_t> m_lit;
    std::optional<Grip> m_grip;
};

} // namespace gantry
