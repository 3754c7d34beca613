#pragma once

#include "app/window/shell/shell.h"
#include "app/window/viewport/navigator.h"

#include <QWidget>

namespace gantry {

class CameraFlight;
class EmptyHint;
class RoamControls;
class SceneCanvas;
class SelectionBand;
class ViewCard;
class ViewCube;
class ViewOverlay;

/// Takes the view's clicks, and Enter as a click in the middle. Drags still move the camera. It ends with Esc, a right
/// click, another tool or another project. Each function may be empty, and runs inside the error boundary.
struct ViewTool {
    QString name;
    QString prompt;
    std::function<void(const Pixel&)> clicked;
    std::function<void(const Pixel&)> hovered;
    std::function<void()> ended;
};

/// The 3D view: reads the mouse, and adds the commands for getting about.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(const Shell& shell);
    ~Viewport() override;

    const Camera& camera() const { return m_navigator.camera(); }
    void setCamera(const Camera& camera);

    /// Goes there in a moment, unless something else moves the camera meanwhile.
    void flyTo(const Camera& camera);
    bool isFlying() const;

    /// Where the flight that is under way will end, or else the camera.
    const Camera& destination() const;

    /// Swings round to look from that direction.
    void turnTo(const Vec3& direction);

    PixelSize view() const { return {width(), height()}; }
    const ShownScene& shown() const { return m_navigator.shown(); }

    /// Passes over what is absent, hidden, ghosted or cut away.
    std::optional<SurfaceHit> hitAt(const Pixel& pixel) const { return m_navigator.hitAt(pixel); }

    void startTool(ViewTool tool);
    void setPrompt(const QString& prompt);
    void endTool();

    /// Adds a checkable command, which runs `start` or, if the tool of its name is in use, ends that.
    void addToolCommand(CommandFacts start);

    /// Empty with no tool.
    const QString& toolName() const { return m_tool.name; }

    /// What the view cube takes of the top right corner.
    int cornerWidth() const;

    /// Puts a child over the picture and the earlier layers, but under the date, the cards and the cube.
    void stackLayer(QWidget& layer) const;

    RoamControls& roaming() const { return *m_roaming; }

    /// Null without OpenGL 3.3.
    SceneCanvas* canvas() const { return m_canvas; }

signals:
    /// After every move of the camera, and when the view is resized.
    void cameraChanged();
    void toolChanged();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static QString commandOf(Navigation mode);
    void addCommands();
    void addViewCommands();
    void addCube();
    bool isUsable() const;
    void fly(const Camera& camera, bool toShowAll);
    bool escape();
    void useTool(std::function<void(const Pixel&)> ViewTool::* part, const Pixel& pixel);
    void steer(const QKeyEvent& event);
    void selectInBand(Qt::KeyboardModifiers modifiers);
    void navigate(const std::function<void()>& move);
    void showHint();
    void click(const Pixel& pixel, Qt::KeyboardModifiers modifiers);
    void offerMenu(const QMouseEvent& event);
    void goTo(const QMouseEvent& event);
    Pixel aimOf(const QMouseEvent& event) const;

    Shell m_shell;
    Navigator m_navigator;
    SceneCanvas* m_canvas;
    std::unique_ptr<RoamControls> m_roaming;
    ViewOverlay* m_overlay;
    SelectionBand* m_band;
    ViewCube* m_cube;
    ViewCard* m_prompt;
    EmptyHint* m_hint;
    std::unique_ptr<CameraFlight> m_flight;
    ViewTool m_tool;
    Box m_bounds; ///< The plant's, before the latest change.

    std::optional<QPointF> m_pointer; ///< Where a held button was last acted on.
    bool m_dragging = false;

    /// Takes back the selection that the latest click made, should it prove to be half of a double click.
    std::function<void()> m_unpick;
};

} // namespace gantry
