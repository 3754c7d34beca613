#include "app/window/viewport/scene_canvas.h"

#include "app/render/renderer.h"
#include "app/window/shell/failure.h"

#include <QOpenGLContext>

namespace gantry {
namespace {

/// Stillness for this long earns the full picture.
constexpr std::chrono::milliseconds settleTime{250};

QSurfaceFormat coreProfile()
{
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

} // namespace

bool SceneCanvas::isSupported()
{
    QOpenGLContext trial;
    trial.setFormat(coreProfile());
    return trial.create() && !trial.isOpenGLES() && trial.format().version() >= coreProfile().version();
}

SceneCanvas::SceneCanvas(const Workspace& workspace, const Navigator& navigator, QWidget& parent)
    : QOpenGLWidget(&parent), m_workspace(workspace), m_navigator(navigator)
{
    setFormat(coreProfile());
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_settle.setSingleShot(true);
    m_settle.setInterval(settleTime);
    connect(&m_settle, &QTimer::timeout, this, [this] {
        if (!isSettled()) {
            update();
        }
    });
    connect(&workspace, &Workspace::timeChanged, this, &SceneCanvas::showMotion);
    connect(&workspace, &Workspace::overridesChanged, this, &SceneCanvas::showMotion);
    for (const auto restyled : {&Workspace::selectionChanged, &Workspace::highlightChanged}) {
        connect(&workspace, restyled, this, [this] {
            m_drawn.reset();
            update();
        });
    }
}

SceneCanvas::~SceneCanvas()
{
    if (context() != nullptr) {
        context()->disconnect(this);
    }
    release();
}

void SceneCanvas::release()
{
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

void SceneCanvas::showMotion()
{
    m_settle.start();
    if (!m_drawn || m_drawn->camera != m_navigator.camera() || m_drawn->sceneVersion != m_workspace.scene().version()) {
        update();
    }
}

void SceneCanvas::initializeGL()
{
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &SceneCanvas::release);
    if (const auto failure = failureOf([this] { m_renderer = std::make_unique<Renderer>(); })) {
        emit failed(*failure);
    }
}

void SceneCanvas::resizeGL(int /*width*/, int /*height*/)
{
    m_settle.start();
}

void SceneCanvas::paintGL()
{
    if (!m_renderer) {
        return;
    }
    const RenderQuality quality = m_settle.isActive() ? RenderQuality::Quick : RenderQuality::Full;
    m_drawn = Frame{m_navigator.camera(),
                    m_workspace.scene().version(),
                    {.quality = quality,
                     .selected = m_workspace.selection(),
                     .colours = m_workspace.highlight().empty() ? m_workspace.tints() : m_workspace.highlight(),
                     .ghostRest = !m_workspace.highlight().empty()}};
    const QSize pixels = size() * devicePixelRatioF();
    const auto failure = failureOf([&] {
        m_renderer->draw(m_workspace.scene(), m_drawn->camera, m_drawn->options, defaultFramebufferObject(),
                         {pixels.width(), pixels.height()});
    });
    if (failure) {
        emit failed(*failure);
        return;
    }
    // A slow frame must not use up the wait for the next gesture.
    if (quality == RenderQuality::Quick) {
        m_settle.start();
    }
    emit drew();
}

} // namespace gantry
