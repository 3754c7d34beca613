#pragma once

#include "app/render/frame_pacer.h"
#include "app/render/render_options.h"
#include "app/window/viewport/navigator.h"

#include <QOpenGLWidget>
#include <QTimer>

namespace gantry {

class Renderer;

/// Hosts the renderer. It draws as well as the frame rate allows while things move, once more in full when they stop,
/// and otherwise not at all.
class SceneCanvas : public QOpenGLWidget {
    Q_OBJECT

public:
    /// Ask before making one: a window that holds a QOpenGLWidget with no context paints nothing at all.
    static bool isSupported();

    SceneCanvas(const Workspace& workspace, const Navigator& navigator, QWidget& parent);
    ~SceneCanvas() override;

    /// The camera or the date has moved, and may go on moving.
    void showMotion();

    /// True once the picture is up to date and in full quality.
    bool isSettled() const { return m_drawn && m_drawn->resting && !m_settle.isActive(); }

signals:
    void drew();
    void failed(const QString& message);

protected:
    void changeEvent(QEvent* event) override;
    void initializeGL() override;
    void resizeGL(int width, int height) override;
    void paintGL() override;

private:
    struct Frame {
        Camera camera;
        std::uint64_t sceneVersion = 0;
        bool resting = false;
    };

    void release();
    void redraw();
    void followAppearance();
    void refreshOptions();

    const Workspace& m_workspace;
    const Navigator& m_navigator;
    std::unique_ptr<Renderer> m_renderer;
    std::optional<Frame> m_drawn;
    std::optional<RenderOptions> m_options; ///< None once anything but the selection has outdated them.
    Appearance m_appearance;                ///< That the options were made from.
    bool m_selectionChanged = false;
    std::uint64_t m_optionsVersion = 0;
    FramePacer m_pacer{false};
    bool m_restIsSlow = false; ///< A resting frame takes too long to be the answer to a click.
    QTimer m_settle;
    QTimer m_retry; ///< Runs while meshes are being made ready.
};

} // namespace gantry
