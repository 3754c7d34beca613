#pragma once

#include "app/render/render_options.h"
#include "app/window/viewport/navigator.h"

#include <QOpenGLWidget>
#include <QTimer>

namespace gantry {

class Renderer;

/// Hosts the renderer. It draws quickly while things move, once more in full when they stop, and otherwise not at all.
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
    bool isSettled() const
    {
        return m_drawn && m_drawn->options.quality == RenderQuality::Full && !m_settle.isActive();
    }

signals:
    void drew();
    void failed(const QString& message);

protected:
    void initializeGL() override;
    void resizeGL(int width, int height) override;
    void paintGL() override;

private:
    struct Frame {
        Camera camera;
        std::uint64_t sceneVersion = 0;
        RenderOptions options;
    };

    void release();

    const Workspace& m_workspace;
    const Navigator& m_navigator;
    std::unique_ptr<Renderer> m_renderer;
    std::optional<Frame> m_drawn;
    QTimer m_settle;
};

} // namespace gantry
