#include "app/window/viewport/viewport.h"

#include "app/window/roam/roam_controls.h"
#include "app/window/shell/failure.h"
#include "app/window/viewport/scene_canvas.h"
#include "app/window/viewport/view_overlay.h"
#include "app/window/widgets/empty_hint.h"

#include <QActionGroup>
#include <QMenu>
#include <QMouseEvent>

namespace gantry {
namespace {

/// A press that strays less than this is a click.
constexpr double clickSlackPixels = 4;
constexpr std::array modeCommands{"orbit", "walk", "fly"};

Pixel toPixel(const QPointF& point)
{
    return {point.x(), point.y()};
}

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
      m_overlay(new ViewOverlay(shell.workspace, *this)), m_hint(new EmptyHint(*this))
{
    setObjectName("viewport");
    setAccessibleName(tr("3D view"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(240, 160);
    addCommands();

    connect(&shell.workspace, &Workspace::projectReplaced, this, [this] {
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
    if (m_canvas != nullptr) {
        const auto say = [this](const QString& message) { m_hint->say(message); };
        connect(m_canvas, &SceneCanvas::failed, this, say, Qt::QueuedConnection);
    }
    showHint();
}

Viewport::~Viewport() = default;

void Viewport::addCommands()
{
    const auto usable = [this] { return m_canvas != nullptr && !m_shell.workspace.scene().items().empty(); };
    auto* modes = new QActionGroup(this);
    const auto addMode = [&](Navigation mode, const QString& text, const QString& tip, Qt::Key key) {
        const auto run = [this, mode] {
            m_roaming->stopPlaying();
            navigate([this, mode] { m_navigator.setMode(mode); });
            setFocus();
        };
        QAction& action = m_shell.commands.add({.name = modeCommands.at(static_cast<std::size_t>(mode)),
                                                .text = text,
                                                .tip = tip,
                                                .keys = {Qt::CTRL | key},
                                                .enabled = usable,
                                                .run = run});
        action.setCheckable(true);
        modes->addAction(&action);
    };
    addMode(Navigation::Orbit, tr("&Orbit"), tr("Drag to orbit, right-drag to pan, roll the wheel to zoom"), Qt::Key_1);
    addMode(Navigation::Walk, tr("&Walk"), tr("Walk through what stands on this date"), Qt::Key_2);
    addMode(Navigation::Fly, tr("F&ly"), tr("Fly through what stands on this date"), Qt::Key_3);

    m_shell.commands.add(
        {.name = "fit-all", .text = tr("Fit &All"), .keys = {Qt::SHIFT | Qt::Key_F}, .enabled = usable, .run = [this] {
             navigate([this] { m_navigator.fitAll(); });
         }});
    m_shell.commands.add({.name = "fit-selection",
                          .text = tr("&Fit Selection"),
                          .keys = {Qt::Key_F},
                          .enabled = m_shell.withSelection(),
                          .run = [this] { navigate([this] { m_navigator.fitSelection(); }); }});
    m_shell.commands.add({.name = "select-none",
                          .text = tr("Select &None"),
                          .keys = {Qt::Key_Escape},
                          .enabled = m_shell.withProject(),
                          .run = [this] {
                              if (!m_roaming->escape()) {
                                  m_shell.workspace.select({});
                              }
                          }});
}

void Viewport::setCamera(const Camera& camera)
{
    navigate([&] { m_navigator.setCamera(camera); });
}

/// Every change of the camera or the mode goes through here.
void Viewport::navigate(const std::function<void()>& move)
{
    if (const auto failure = failureOf(move)) {
        emit m_shell.jobs.notice(*failure);
    }
    m_shell.commands[modeCommands.at(static_cast<std::size_t>(m_navigator.mode()))].setChecked(true);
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
    if (m_canvas != nullptr) {
        m_canvas->resize(size());
    }
    m_roaming->follow();
    emit cameraChanged();
}

void Viewport::mousePressEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    m_dragging = false;
}

void Viewport::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pointer) {
        return;
    }
    const QPointF drag = event->position() - *m_pointer;
    if (!m_dragging && drag.manhattanLength() < clickSlackPixels) {
        return;
    }
    // The left button orbits and the others pan; Shift swaps them.
    const bool turns = event->buttons().testFlag(Qt::LeftButton) != event->modifiers().testFlag(Qt::ShiftModifier);
    navigate([&] {
        if (!std::exchange(m_dragging, true)) {
            m_navigator.grab(toPixel(*m_pointer));
        }
        turns ? m_navigator.turn(toPixel(drag)) : m_navigator.pan(toPixel(drag));
    });
    m_pointer = event->position();
}

void Viewport::mouseReleaseEvent(QMouseEvent* event)
{
    if (!std::exchange(m_pointer, std::nullopt) || m_dragging) {
        return;
    }
    attempt(m_shell.window, [&] {
        if (event->button() == Qt::LeftButton) {
            pick(*event);
        } else if (event->button() == Qt::RightButton) {
            offerMenu(*event);
        }
    });
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton) {
        m_shell.commands["fit-all"].trigger();
    } else if (event->button() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ControlModifier)) {
        goTo(*event);
    } else {
        mousePressEvent(event);
    }
}

/// The middle of the view while the pointer is hidden.
Pixel Viewport::aimOf(const QMouseEvent& event) const
{
    return toPixel(m_roaming->hasPointer() ? QRectF(rect()).center() : event.position());
}

void Viewport::goTo(const QMouseEvent& event)
{
    m_pointer.reset();
    m_roaming->stopPlaying();
    bool went = false;
    navigate([&] { went = m_navigator.goTo(aimOf(event)); });
    if (const auto unpick = std::exchange(m_unpick, {}); went && unpick) {
        unpick();
    }
    if (!went) {
        emit m_shell.jobs.notice(tr("Double-click a floor to go there"));
    }
}

void Viewport::pick(const QMouseEvent& event)
{
    Workspace& workspace = m_shell.workspace;
    m_unpick = [&workspace, objects = workspace.selection(), task = workspace.selectedTask(),
                version = workspace.scene().itemsVersion()] {
        if (version == workspace.scene().itemsVersion()) {
            task ? workspace.selectTask(task) : workspace.select(objects);
        }
    };
    const auto hit = m_navigator.hitAt(aimOf(event));
    if (!event.modifiers().testFlag(Qt::ControlModifier)) {
        m_shell.workspace.select(hit ? std::vector{hit->object} : std::vector<ObjectId>());
    } else if (hit) {
        m_shell.workspace.toggle(hit->object);
    }
}

void Viewport::offerMenu(const QMouseEvent& event)
{
    if (const auto hit = m_navigator.hitAt(aimOf(event)); hit && !m_shell.workspace.isSelected(hit->object)) {
        m_shell.workspace.select({hit->object});
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    m_shell.commands.addTo(*menu, selectionMenu());
    m_shell.commands.addTo(*menu, {"-", "roam-doors", "roam-elevator"});
    menu->popup(event.globalPosition().toPoint());
}

void Viewport::wheelEvent(QWheelEvent* event)
{
    const double notches = event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
    navigate([&] { m_navigator.roll(toPixel(event->position()), notches); });
}

void Viewport::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Home) {
        m_shell.commands["fit-all"].trigger();
    }
}

} // namespace gantry
