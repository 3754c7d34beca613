#include "app/window/tasks/gantt_view.h"

#include "app/window/links/object_drag.h"
#include "app/window/tasks/time_axis.h"

#include <QApplication>
#include <QMouseEvent>

// How the chart reads the mouse, the keys and what is dropped on it.

namespace gantry {
namespace {

/// How far from a bar's end it can be taken hold of.
constexpr double gripPixels = 5;

} // namespace

bool GanttView::isOnBar(const QPoint& position) const
{
    const QModelIndex index = indexAt(position);
    return index.column() == TaskTree::Bar && position.x() >= barAt(index).left() - gripPixels &&
           position.x() <= barAt(index).right() + gripPixels;
}

bool GanttView::isOnPlayhead(const QPoint& position) const
{
    return chartArea().contains(position) && m_workspace.period() && !isOnBar(position) &&
           std::abs(m_axis->scale().xOf(m_workspace.time()) - position.x()) <= gripPixels;
}

bool GanttView::mayEdit() const
{
    return !m_workspace.showsPreview() && m_workspace.may(Role::Planner);
}

std::optional<BarDrag::Grip> GanttView::gripAt(const QPoint& position) const
{
    if (!isOnBar(position) || !mayEdit()) {
        return std::nullopt;
    }
    // A short bar is all middle, and its ends are taken from just outside it.
    const QModelIndex index = indexAt(position);
    const QRectF bar = barAt(index);
    const double inside = std::clamp(bar.width() / 2 - gripPixels, -1.0, gripPixels);
    BarDrag::Grip grip = BarDrag::Grip::Whole;
    if (position.x() < bar.left() + inside) {
        grip = BarDrag::Grip::Start;
    } else if (position.x() > bar.right() - inside) {
        grip = BarDrag::Grip::Finish;
    }
    return BarDrag::gripFor(*m_tasks.rowAt(index).task, grip);
}

void GanttView::mousePressEvent(QMouseEvent* event)
{
    endGesture();
    // A right click offers to link the selected objects, so it must not replace them with the task's own.
    if (event->button() == Qt::RightButton) {
        return;
    }
    const QPoint position = event->position().toPoint();
    if (event->button() == Qt::LeftButton && isOnPlayhead(position)) {
        m_scrubbing = true;
        return;
    }
    if (event->button() == Qt::LeftButton) {
        const Period inView = m_axis->inView();
        QTreeView::mousePressEvent(event);
        if (chartArea().contains(position)) {
            m_axis->setInView(inView);
        }
    }
    if (chartArea().contains(position)) {
        m_press = m_pointer = position;
        m_viewStartAtPress = m_axis->inView().start;
        if (const std::optional<BarDrag::Grip> grip = gripAt(position); grip && event->button() == Qt::LeftButton) {
            m_drag.emplace(m_tasks.project(), m_tasks.rowAt(indexAt(position)).task->id, *grip,
                           m_axis->secondsPerPixel());
        }
    }
}

void GanttView::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint position = event->position().toPoint();
    if (m_scrubbing) {
        m_workspace.setTime(m_axis->scale().timeAt(position.x()));
    } else if (m_press) {
        m_hasMoved = m_hasMoved || std::abs(position.x() - m_press->x()) >= QApplication::startDragDistance() / 2;
        if (m_hasMoved) {
            dragTo(*event);
        }
    } else if (event->buttons() == Qt::NoButton) {
        const std::optional<BarDrag::Grip> grip = gripAt(position);
        const Qt::CursorShape offBars = isOnPlayhead(position) ? Qt::SizeHorCursor : Qt::ArrowCursor;
        viewport()->setCursor(!grip ? offBars : (grip == BarDrag::Grip::Whole ? Qt::OpenHandCursor : Qt::SplitHCursor));
    } else if (!chartArea().contains(position)) {
        QTreeView::mouseMoveEvent(event);
    }
}

void GanttView::dragTo(const QMouseEvent& event)
{
    const QPoint last = std::exchange(m_pointer, event.position().toPoint());
    if (!m_drag) {
        m_axis->scrollBy(last.x() - m_pointer.x());
        return;
    }
    const QRect area = chartArea();
    if (const int beyond = m_pointer.x() - std::clamp(m_pointer.x(), area.left(), area.right() - 10); beyond != 0) {
        m_axis->scrollBy(std::clamp(beyond, -10, 10));
    }
    const auto scrolled = static_cast<double>((m_axis->inView().start - m_viewStartAtPress).count());
    const bool pushes = m_pushes != event.modifiers().testFlag(Qt::ShiftModifier);
    m_drag->moveTo(m_pointer.x() - m_press->x() + scrolled / m_axis->secondsPerPixel(),
                   pushes ? Successors::Push : Successors::Stay);
    viewport()->update();
}

void GanttView::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_drag && m_hasMoved) {
        dragTo(*event);
        if (m_drag->edit()) {
            emit barDropped(m_drag->edit(), m_drag->task());
        }
    }
    endGesture();
    QTreeView::mouseReleaseEvent(event);
}

void GanttView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const QPoint position = event->position().toPoint(); event->button() == Qt::LeftButton && isOnBar(position)) {
        emit barDoubleClicked(m_tasks.rowAt(indexAt(position)).task->id);
    } else {
        QTreeView::mouseDoubleClickEvent(event);
    }
}

void GanttView::endGesture()
{
    m_press.reset();
    m_drag.reset();
    m_hasMoved = m_scrubbing = false;
    viewport()->update();
}

void GanttView::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        if (!m_drag) {
            m_axis->wheelEvent(event);
        }
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(turn.x()) > std::abs(turn.y())) {
        m_axis->scrollBy(-(turn.x() + turn.y()) / 2.0);
    } else {
        QTreeView::wheelEvent(event);
    }
}

/// Keys that the search box in the header leaves over come up to the list.
bool GanttView::isFiltering() const
{
    return m_axis->isAncestorOf(QApplication::focusWidget());
}

/// Empty for a key that is not the chart's own.
std::function<void()> GanttView::actionOfKey(const QKeyEvent& key)
{
    const Qt::KeyboardModifiers held = key.modifiers() & ~Qt::KeypadModifier;
    if (key.key() == Qt::Key_Escape && m_drag) {
        return [this] { endGesture(); };
    }
    // The window's Delete would delete the task's objects, which picking it has selected.
    if (key.matches(QKeySequence::Delete)) {
        return [this] { emit removalAsked(); };
    }
    if (key.key() != Qt::Key_Left && key.key() != Qt::Key_Right) {
        return {};
    }
    const int way = key.key() == Qt::Key_Right ? 1 : -1;
    if (held.testFlag(Qt::AltModifier)) {
        return [=, this] { slipPicked(way, held.testFlag(Qt::ShiftModifier)); };
    }
    if (held == Qt::ShiftModifier) {
        return [=, this] { m_axis->scrollBy(way * chartArea().width() / 5.0); };
    }
    return {};
}

void GanttView::slipPicked(int days, bool takesLonger)
{
    if (const TaskId task = m_workspace.selectedTask(); task && mayEdit()) {
        const Slip slip{
            {static_cast<double>(days), SpanUnit::Days}, takesLonger, m_pushes ? Successors::Push : Successors::Stay};
        emit barDropped([=](const Project& project) { return slipTaskChange(project, task, slip); }, task);
    }
}

bool GanttView::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && !isFiltering() && actionOfKey(static_cast<QKeyEvent&>(*event))) {
        event->accept();
        return true;
    }
    return QTreeView::event(event);
}

void GanttView::keyPressEvent(QKeyEvent* event)
{
    if (isFiltering()) {
        event->ignore();
    } else if (const std::function<void()> action = actionOfKey(*event)) {
        action();
    } else {
        QTreeView::keyPressEvent(event);
    }
}

void GanttView::aimDrop(TaskId task, std::size_t objects)
{
    m_dropTarget = task;
    m_dropCount = objects;
    viewport()->update();
}

void GanttView::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!draggedObjects(*event->mimeData()).empty() && mayEdit());
}

void GanttView::dragMoveEvent(QDragMoveEvent* event)
{
    aimDrop(m_tasks.rowAt(indexAt(event->position().toPoint())).id, draggedObjects(*event->mimeData()).size());
    event->setAccepted(static_cast<bool>(m_dropTarget));
    startAutoScroll();
}

void GanttView::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    stopAutoScroll();
    aimDrop({}, 0);
}

void GanttView::dropEvent(QDropEvent* event)
{
    stopAutoScroll();
    aimDrop({}, 0);
    const std::span<const ObjectId> objects = draggedObjects(*event->mimeData());
    if (const TaskId task = m_tasks.rowAt(indexAt(event->position().toPoint())).id; task && !objects.empty()) {
        event->accept();
        emit objectsDropped({objects.begin(), objects.end()}, task, event->modifiers().testFlag(Qt::ControlModifier));
    }
}

} // namespace gantry
