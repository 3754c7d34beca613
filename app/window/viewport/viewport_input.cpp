#include "app/window/viewport/viewport.h"

#include "app/render/picking.h"
#include "app/window/roam/roam_controls.h"
#include "app/window/shell/failure.h"
#include "app/window/viewport/selection_band.h"
#include "app/window/widgets/popup_menu.h"

#include <QMouseEvent>

namespace gantry {
namespace {

/// A press that strays less than this is a click.
constexpr double clickSlackPixels = 4;

Pixel toPixel(const QPointF& point)
{
    return {point.x(), point.y()};
}

} // namespace

bool Viewport::event(QEvent* event)
{
    // Esc then comes here as a key, and ends only the tool, where the window's shortcut would also leave a finding.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        (m_band->isVisible() || !toolName().isEmpty())) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void Viewport::mousePressEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    m_dragging = false;
}

void Viewport::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pointer || event->buttons() == Qt::NoButton) {
        useTool(&ViewTool::hovered, aimOf(*event));
        return;
    }
    const QPointF drag = event->position() - *m_pointer;
    if (!m_dragging && drag.manhattanLength() < clickSlackPixels) {
        return;
    }
    const bool drawsBox = toolName() == "view-select-box" || event->modifiers().testFlag(Qt::ControlModifier);
    if (m_band->isVisible() || (!m_dragging && drawsBox && event->buttons() == Qt::LeftButton)) {
        m_dragging = true;
        m_band->span(*m_pointer, event->position());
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
    if (m_band->isVisible()) {
        m_band->hide();
        attempt(m_shell.window, [&] { selectInBand(event->modifiers()); });
    }
    if (!std::exchange(m_pointer, std::nullopt) || m_dragging) {
        return;
    }
    attempt(m_shell.window, [&] {
        if (event->button() == Qt::LeftButton) {
            click(aimOf(*event), event->modifiers());
        } else if (event->button() == Qt::RightButton && m_tool.clicked) {
            endTool();
        } else if (event->button() == Qt::RightButton) {
            offerMenu(*event);
        }
    });
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton) {
        m_shell.commands["fit-all"].trigger();
    } else if (event->button() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ControlModifier) &&
               toolName().isEmpty()) {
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

void Viewport::selectInBand(Qt::KeyboardModifiers modifiers)
{
    const std::vector<ObjectId> boxed =
        objectsInRectangle(shown(), camera(), view(), toPixel(m_band->from()), toPixel(m_band->to()));
    const std::vector<ObjectId>& before = m_shell.workspace.selection();
    std::vector<ObjectId> after;
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        std::ranges::set_difference(before, boxed, std::back_inserter(after));
    } else if (modifiers.testFlag(Qt::ControlModifier)) {
        std::ranges::set_union(before, boxed, std::back_inserter(after));
    } else {
        after = boxed;
    }
    m_shell.workspace.select(std::move(after));
}

void Viewport::click(const Pixel& pixel, Qt::KeyboardModifiers modifiers)
{
    if (m_tool.clicked) {
        useTool(&ViewTool::clicked, pixel);
        return;
    }
    Workspace& workspace = m_shell.workspace;
    m_unpick = [&workspace, objects = workspace.selection(), task = workspace.selectedTask(),
                version = workspace.scene().itemsVersion()] {
        if (version == workspace.scene().itemsVersion()) {
            task ? workspace.selectTask(task) : workspace.select(objects);
        }
    };
    const auto hit = m_navigator.hitAt(pixel);
    if (!modifiers.testFlag(Qt::ControlModifier)) {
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
    QMenu* menu = popupMenu(*this);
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
    } else if (event->key() == Qt::Key_Escape) {
        escape();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click(m_navigator.middle(), event->modifiers());
    } else if (m_navigator.mode() == Navigation::Orbit && isUsable()) {
        steer(*event);
    }
}

/// The arrows do what a short drag does, and plus and minus what the wheel does.
void Viewport::steer(const QKeyEvent& event)
{
    constexpr double stepPixels = 24;
    const auto is = [&](Qt::Key key) { return event.key() == key ? 1.0 : 0.0; };
    const Pixel drag = Pixel(is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)) * stepPixels;
    const double notches = is(Qt::Key_Plus) + is(Qt::Key_Equal) - is(Qt::Key_Minus);
    if (drag == Pixel(0) && notches == 0) {
        return;
    }
    navigate([&] {
        m_navigator.grab(m_navigator.middle());
        if (notches != 0) {
            m_navigator.roll(m_navigator.middle(), notches);
        } else if (event.modifiers().testFlag(Qt::ShiftModifier)) {
            m_navigator.pan(drag);
        } else {
            m_navigator.turn(drag);
        }
    });
    useTool(&ViewTool::hovered, m_navigator.middle());
}

} // namespace gantry
