#include "app/window/viewport/viewport.h"

#include "app/window/roam/roam_controls.h"
#include "app/window/shell/failure.h"
#include "app/window/viewport/camera_flight.h"
#include "app/window/viewport/scene_canvas.h"
#include "app/window/viewport/selection_band.h"
#include "app/window/viewport/view_card.h"
#include "app/window/viewport/view_cube.h"
#include "app/window/viewport/view_overlay.h"
#include "app/window/widgets/empty_hint.h"

#include <QAction>

namespace gantry {
namespace {

/// True where the old view is of no use: after the first model, or one read again in another unit.
bool isAnotherPlace(const Box& before, const Box& after)
{
    // Less than the 3.28 between feet and metres.
    constexpr double tellingRatio = 3;
    const double ratio = glm::length(after.size()) / glm::length(before.size());
    return !before.overlaps(after) || ratio > tellingRatio || ratio < 1 / tellingRatio;
}

} // namespace

Viewport::Viewport(const Shell& shell)
    : m_shell(shell), m_navigator(shell.workspace),
      m_canvas(SceneCanvas::isSupported() ? new SceneCanvas(shell.workspace, m_navigator, *this) : nullptr),
      m_roaming(std::make_unique<RoamControls>(shell, m_navigator, *this,
                                               [this](const std::function<void()>& move) { navigate(move); })),
      m_overlay(new ViewOverlay(shell.workspace, *this)), m_band(new SelectionBand(*this)), m_cube(new ViewCube(*this)),
      m_prompt(new ViewCard(*this, "tool-prompt", Qt::AlignHCenter | Qt::AlignBottom)), m_hint(new EmptyHint(*this)),
      m_flight(
          std::make_unique<CameraFlight>(m_navigator, [this](const std::function<void()>& move) { navigate(move); }))
{
    setObjectName("viewport");
    setAccessibleName(tr("3D view"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(240, 160);
    setMouseTracking(true);
    addCommands();
    addViewCommands();
    addCube();
    m_prompt->addButton(tr("Done (Esc)"), [this] { endTool(); });

    connect(&shell.workspace, &Workspace::projectReplaced, this, [this] {
        endTool();
        navigate([this] { m_navigator.reset(); });
        showHint();
    });
    connect(&shell.workspace, &Workspace::projectChanged, this, [this] {
        if (isAnotherPlace(m_bounds, m_shell.workspace.scene().bounds())) {
            navigate([this] { m_navigator.reset(); });
        }
        showHint();
    });
    connect(&shell.workspace, &Workspace::timeChanged, this, [this] { m_overlay->update(); });
    connect(&shell.workspace, &Workspace::appearanceChanged, this, [this] { m_navigator.keepCamera(); });
    if (m_canvas != nullptr) {
        const auto say = [this](const QString& message) { m_hint->say(message); };
        connect(m_canvas, &SceneCanvas::failed, this, say, Qt::QueuedConnection);
    }
    showHint();
}

Viewport::~Viewport() = default;

bool Viewport::isUsable() const
{
    return m_canvas != nullptr && !m_shell.workspace.scene().items().empty();
}

void Viewport::setCamera(const Camera& camera)
{
    navigate([&] { m_navigator.setCamera(camera); });
}

void Viewport::flyTo(const Camera& camera)
{
    fly(camera, false);
}

void Viewport::fly(const Camera& camera, bool toShowAll)
{
    m_roaming->stopPlaying();
    m_flight->start(camera, toShowAll);
}

bool Viewport::isFlying() const
{
    return m_flight->isUnderWay();
}

const Camera& Viewport::destination() const
{
    return isFlying() ? m_flight->goal() : camera();
}

void Viewport::turnTo(const Vec3& direction)
{
    const bool all = m_navigator.showsAll() || m_flight->endsShowingAll();
    fly(all ? m_navigator.allSeenFrom(direction) : m_navigator.turnedTo(direction), all);
}

int Viewport::cornerWidth() const
{
    return m_cube->width();
}

void Viewport::stackLayer(QWidget& layer) const
{
    layer.stackUnder(m_overlay);
}

void Viewport::startTool(ViewTool tool)
{
    endTool();
    m_tool = std::move(tool);
    setCursor(Qt::CrossCursor);
    setPrompt(m_tool.prompt);
    setFocus();
    emit toolChanged();
}

void Viewport::setPrompt(const QString& prompt)
{
    m_prompt->say(prompt);
}

void Viewport::endTool()
{
    if (const ViewTool tool = std::exchange(m_tool, {}); !tool.name.isEmpty()) {
        unsetCursor();
        setPrompt({});
        if (tool.ended) {
            attempt(m_shell.window, tool.ended);
        }
        emit toolChanged();
    }
}

void Viewport::useTool(std::function<void(const Pixel&)> ViewTool::* part, const Pixel& pixel)
{
    // A copy, since it may end the tool.
    if (const std::function<void(const Pixel&)> use = m_tool.*part) {
        attempt(m_shell.window, [&] { use(pixel); });
    }
}

/// Drops the box that is being drawn, or else the tool. False if there is neither.
bool Viewport::escape()
{
    if (m_band->isVisible()) {
        m_band->hide();
        m_pointer.reset();
        return true;
    }
    const bool hadTool = !toolName().isEmpty();
    endTool();
    return hadTool;
}

/// Every change of the camera or the mode goes through here.
void Viewport::navigate(const std::function<void()>& move)
{
    if (const auto failure = failureOf(move)) {
        emit m_shell.jobs.notice(*failure);
    }
    m_shell.commands[commandOf(m_navigator.mode())].setChecked(true);
    m_shell.commands["view-orthographic"].setChecked(camera().orthographic);
    m_cube->setVisible(m_navigator.mode() == Navigation::Orbit);
    m_roaming->follow();
    if (m_canvas != nullptr) {
        m_canvas->showMotion();
    }
    emit cameraChanged();
}

void Viewport::showHint()
{
    m_bounds = m_shell.workspace.scene().bounds();
    if (m_canvas == nullptr) {
        m_hint->say(tr("The 3D view needs OpenGL 3.3, which this display does not offer.\n"
                       "Update the graphics driver, or install Mesa. The other panels work without it."));
    } else if (m_bounds.empty()) {
        m_hint->say(tr("Drop a 3DS model and a CSV schedule here, or choose them."), &m_shell.commands["import"]);
    } else {
        m_hint->hide();
    }
}

void Viewport::resizeEvent(QResizeEvent* /*event*/)
{
    m_navigator.setView({width(), height()});
    m_overlay->resize(size());
    m_cube->move(width() - m_cube->width(), 0);
    if (m_canvas != nullptr) {
        m_canvas->resize(size());
    }
    m_roaming->follow();
    emit cameraChanged();
}

} // namespace gantry
