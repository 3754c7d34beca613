#pragma once

#include "app/window/shell/shell.h"
#include "app/window/viewport/navigator.h"

#include <QWidget>

namespace gantry {

class EmptyHint;
class RoamControls;
class SceneCanvas;
class ViewOverlay;

/// The 3D view: reads the mouse, and adds the commands for getting about.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(const Shell& shell);
    ~Viewport() override;

    const Camera& camera() const { return m_navigator.camera(); }
    void setCamera(const Camera& camera);

    /// Null without OpenGL 3.3.
    SceneCanvas* canvas() const { return m_canvas; }

signals:
    /// After every move of the camera, and when the view is resized.
    void cameraChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addCommands();
    void navigate(const std::function<void()>& move);
    void showHint();
    void pick(const QMouseEvent& event);
    void offerMenu(const QMouseEvent& event);
    void goTo(const QMouseEvent& event);
    Pixel aimOf(const QMouseEvent& event) const;

    Shell m_shell;
    Navigator m_navigator;
    SceneCanvas* m_canvas;
    std::unique_ptr<RoamControls> m_roaming;
    ViewOverlay* m_overlay;
    EmptyHint* m_hint;
    Box m_bounds; ///< The plant's, before the latest change.

    std::optional<QPointF> m_pointer; ///< Where a held button was last acted on.
    bool m_dragging = false;

    /// Takes back the selection that the latest click made, should it prove to be half of a double click.
    std::function<void()> m_unpick;
};

} // namespace gantry
