#include "app/window/viewport/scene_canvas.h"

#include "app/render/renderer.h"
#include "app/render/saved_view.h"
#include "app/window/shell/failure.h"

#include <QElapsedTimer>
#include <QOpenGLContext>

namespace gantry {
namespace {

/// Stillness for this long earns the full picture.
constexpr std::chrono::milliseconds settleTime{250};

constexpr std::chrono::milliseconds retryTime{80};
constexpr std::chrono::milliseconds slowestAnswer{100};

QSurfaceFormat coreProfile()
{
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

bool mayRecolour(const Change& change)
{
    return change.touches<Object>() || change.touches<Link>() || change.touches<Task>() || change.touches<Model>() ||
           change.touches<Material>();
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
    m_retry.setSingleShot(true);
    m_retry.setInterval(retryTime);
    connect(&m_retry, &QTimer::timeout, this, [this] { update(); });

    const auto restyle = [this] {
        m_options.reset();
        redraw();
    };
    connect(&workspace, &Workspace::projectReplaced, this, restyle);
    connect(&workspace, &Workspace::highlightChanged, this, restyle);
    connect(&workspace, &Workspace::projectChanged, this, [this](const Change& change) {
        if (!m_appearance.colourBy.empty() && mayRecolour(change)) {
            m_options.reset();
        }
        redraw();
    });
    connect(&workspace, &Workspace::appearanceChanged, this, &SceneCanvas::followAppearance);
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        m_selectionChanged = true;
        redraw();
    });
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

void SceneCanvas::redraw()
{
    if (m_restIsSlow) {
        m_settle.start();
    }
    m_drawn.reset();
    update();
}

void SceneCanvas::followAppearance()
{
    const Appearance& wanted = m_workspace.appearance();
    if (m_options && m_appearance.sections != wanted.sections) {
        // A section may be in the middle of a drag.
        m_options->sections = m_appearance.sections = wanted.sections;
        m_settle.start();
    }
    if (m_appearance != wanted) {
        m_options.reset();
    }
    redraw();
}

void SceneCanvas::refreshOptions()
{
    if (!m_options) {
        const bool highlights = !m_workspace.highlight().empty();
        Appearance appearance = m_appearance = m_workspace.appearance();
        if (highlights) {
            appearance.colourBy.clear();
        }
        m_options = withAppearance(
            {.colours = highlights ? m_workspace.highlight() : m_workspace.tints(), .ghostRest = highlights},
            m_workspace.project(), appearance);
        m_selectionChanged = true;
    }
    if (std::exchange(m_selectionChanged, false)) {
        m_options->selected = m_workspace.selection();
        ++m_optionsVersion;
    }
    m_options->backdrop = palette().window().color().lightness() < 128 ? Backdrop::Night : Backdrop::Day;
}

void SceneCanvas::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        redraw();
    }
    QOpenGLWidget::changeEvent(event);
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
        return;
    }
    m_pacer = FramePacer(m_renderer->method() == DrawingMethod::Instanced);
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
    const bool moving = m_settle.isActive();
    const QSize pixels = size() * devicePixelRatioF();
    FrameCounts counts;
    QElapsedTimer clock;
    const auto failure = failureOf([&] {
        refreshOptions();
        m_options->quality = moving && !m_pacer.affordsFinishing() ? RenderQuality::Quick : RenderQuality::Full;
        Haste haste = moving ? m_pacer.moving() : FramePacer::resting();
        haste.optionsVersion = m_optionsVersion;
        clock.start();
        counts = m_renderer->draw(m_workspace.scene(), m_navigator.camera(), *m_options, defaultFramebufferObject(),
                                  {pixels.width(), pixels.height()}, haste);
        Renderer::awaitDriver();
    });
    m_drawn = Frame{m_navigator.camera(), m_workspace.scene().version(), !moving && counts.complete};
    if (failure) {
        emit failed(*failure);
        return;
    }
    const std::chrono::nanoseconds taken(clock.nsecsElapsed());
    if (moving) {
        m_pacer.record(taken);
    } else if (counts.complete) {
        m_restIsSlow = taken > slowestAnswer;
    }
    // A slow frame must not use up the wait for the next gesture. A model that is still appearing counts as moving.
    if (moving || !counts.complete) {
        m_settle.start();
    }
    if (!counts.complete) {
        m_retry.start();
    }
    emit drew();
}

} // namespace gantry
