#include "app/window/tasks/gantt_view.h"

#include "app/window/shell/text.h"
#include "app/window/tasks/time_axis.h"
#include "core/schedule/task_queries.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <ranges>

namespace gantry {
namespace {

/// How far from a bar's end it can be taken hold of.
constexpr double gripPixels = 5;

bool isEscape(const QEvent& event)
{
    return static_cast<const QKeyEvent&>(event).key() == Qt::Key_Escape;
}

} // namespace

GanttView::GanttView(Workspace& workspace, TaskTree& tasks)
    : m_workspace(workspace), m_tasks(tasks), m_axis(new TimeAxis(workspace))
{
    setObjectName("tasks");
    setHeader(m_axis);
    setModel(&tasks);
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setExpandsOnDoubleClick(false);
    setIndentation(14);
    setMouseTracking(true);

    const int digit = fontMetrics().horizontalAdvance('0');
    const std::array digits{34, 9, 12, 12, 7, 8};
    for (int column = 0; column < TaskTree::Bar; ++column) {
        setColumnWidth(column, digit * digits.at(static_cast<std::size_t>(column)));
    }
    const auto repaint = [this] { viewport()->update(); };
    connect(m_axis, &QHeaderView::sectionResized, this, repaint);
    connect(m_axis, &TimeAxis::viewChanged, this, repaint);
    connect(&workspace, &Workspace::selectionChanged, this, repaint);
    connect(&workspace, &Workspace::timeChanged, this, [this] { viewport()->update(chartArea()); });
}

void GanttView::setMarked(std::unordered_set<TaskId> tasks)
{
    m_marked = std::move(tasks);
    viewport()->update();
}

void GanttView::setMarks(GanttMarks marks)
{
    m_marks = marks;
    viewport()->update();
}

void GanttView::reset()
{
    endGesture();
    QTreeView::reset();

    // Primavera's ids run to a dozen letters. The user's own width stays until the longest id is another.
    std::string_view longest;
    for (const Task& task : m_tasks.project().tasks()) {
        longest = !task.summary && task.code.size() > longest.size() ? std::string_view(task.code) : longest;
    }
    if (std::exchange(m_longestCode, longest.size()) != longest.size()) {
        const int digit = fontMetrics().horizontalAdvance('0');
        setColumnWidth(TaskTree::Code,
                       std::clamp(fontMetrics().horizontalAdvance(toQt(longest)) + 3 * digit, 7 * digit, 20 * digit));
    }
}

QRect GanttView::chartArea() const
{
    return {columnViewportPosition(TaskTree::Bar), 0, columnWidth(TaskTree::Bar), viewport()->height()};
}

QRect GanttView::rowArea(const QModelIndex& index) const
{
    return visualRect(index.siblingAtColumn(TaskTree::Bar));
}

QRectF GanttView::barAt(const QModelIndex& index) const
{
    const Task& task = *m_tasks.rowAt(index).task;
    return barOf(task, task.period(), rowArea(index), m_axis->scale());
}

void GanttView::paintEvent(QPaintEvent* event)
{
    if (!m_workspace.period()) {
        return;
    }
    QTreeView::paintEvent(event);
    const QRect area = chartArea();
    std::vector<QModelIndex> rows;
    for (QModelIndex row = indexAt({0, 0}).siblingAtColumn(0); row.isValid() && rowArea(row).top() < area.bottom();
         row = indexBelow(row)) {
        rows.push_back(row);
    }

    QPainter painter(viewport());
    const GanttPainter chart{painter, m_axis->scale(), palette(), m_marks};
    painter.fillRect(area.left() - 1, 0, 1, area.height(), palette().mid());
    painter.setClipRect(area);
    for (const AxisMark& mark : m_axis->marks()) {
        painter.fillRect(qRound(mark.x), 0, 1, area.height(), palette().alternateBase());
    }
    // A summary has no calendar of its own, and is shaded as the work below it.
    const Task* work = nullptr;
    for (const auto& row : std::views::reverse(rows)) {
        const Task* task = m_tasks.rowAt(row).task;
        work = task->summary ? work : task;
        if (work != nullptr) {
            chart.drawDaysOff(rowArea(row), m_tasks.calendars().of(*work));
        }
    }
    if (const std::optional<SiteTime> dataDate = dataDateOf(m_tasks.project(), "");
        dataDate && m_axis->inView().contains(*dataDate)) {
        const int x = qRound(chart.scale.xOf(*dataDate));
        painter.setPen(QPen(palette().placeholderText(), 1, Qt::DashLine));
        painter.drawLine(x, 0, x, area.height());
    }
    if (const double x = chart.scale.xOf(m_workspace.time()); x >= area.left() && x <= area.right()) {
        painter.fillRect(qRound(x) - 1, 0, 2, area.height(), palette().highlight());
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_marks.arrows) {
        drawArrows(chart, rows);
    }
    drawBars(chart, rows);
    if (m_drag && m_hasMoved) {
        painter.setClipping(false);
        chart.drawLabel(viewport()->rect(), {area.left(), m_press->y()}, m_drag->label());
    }
}

void GanttView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QRect line(0, option.rect.top(), viewport()->width(), option.rect.height());
    if (m_marked.contains(m_tasks.rowAt(index).task->id) || selectionModel()->isSelected(index)) {
        painter->fillRect(line, palette().midlight());
    }

    // The selection's strong colour stops short of the bars, which it would drown.
    painter->save();
    painter->setClipRect(0, line.top(), columnViewportPosition(TaskTree::Bar), line.height());
    QTreeView::drawRow(painter, option, index);
    painter->restore();
}

/// Those between two rows in sight, and all of the picked task's. The rest would only be lines across the chart.
void GanttView::drawArrows(const GanttPainter& chart, std::span<const QModelIndex> rows) const
{
    using Arrow = GanttPainter::Arrow;
    const Project& project = m_drag ? m_drag->draft() : m_tasks.project();
    std::unordered_set<TaskId> inSight;
    for (const QModelIndex& row : rows) {
        inSight.insert(m_tasks.rowAt(row).task->id);
    }
    const auto nearSight = [this](QRect row) {
        row.moveTop(std::clamp(row.top(), -3 * row.height(), viewport()->height() + 2 * row.height()));
        return row;
    };
    const auto draw = [&](const Dependency& dependency, bool isPicked) {
        const QModelIndex from = m_tasks.indexOfTask(dependency.predecessor);
        const QModelIndex to = m_tasks.indexOfTask(dependency.successor);
        if (rowArea(from).isEmpty() || rowArea(to).isEmpty()) {
            return;
        }
        const bool isCritical =
            m_marks.criticalPath && m_tasks.rowAt(from).isCritical() && m_tasks.rowAt(to).isCritical();
        const Arrow usual = isPicked ? Arrow::Picked : (isCritical ? Arrow::Critical : Arrow::Plain);
        chart.drawArrow(dependency, project.at(dependency.predecessor), nearSight(rowArea(from)),
                        project.at(dependency.successor), nearSight(rowArea(to)),
                        m_tasks.isBroken(dependency.id) ? Arrow::Broken : usual);
    };
    for (const QModelIndex& row : rows) {
        for (const Dependency* dependency : m_tasks.rowAt(row).predecessors) {
            if (inSight.contains(dependency->predecessor) || m_tasks.isBroken(dependency->id)) {
                draw(*dependency, false);
            }
        }
    }
    if (const QModelIndex picked = m_tasks.indexOfTask(m_workspace.selectedTask()); picked.isValid()) {
        for (const auto* list : {&m_tasks.rowAt(picked).predecessors, &m_tasks.rowAt(picked).successors}) {
            for (const Dependency* dependency : *list) {
                draw(*dependency, true);
            }
        }
    }
}

void GanttView::drawBars(const GanttPainter& chart, std::span<const QModelIndex> rows) const
{
    for (const QModelIndex& index : rows) {
        const TaskTree::Row& row = m_tasks.rowAt(index);
        const Period period = (m_drag ? m_drag->draft().at(row.task->id) : *row.task).period();
        if (const Task* stored = m_workspace.stored().find(row.task->id);
            stored != nullptr && stored->period() != period) {
            chart.drawOutline(rowArea(index), *stored);
        }
        chart.drawBar(rowArea(index), row, period, m_workspace.time());
    }
}

bool GanttView::isOnBar(const QPoint& position) const
{
    const QModelIndex index = indexAt(position);
    return index.column() == TaskTree::Bar && position.x() >= barAt(index).left() - gripPixels &&
           position.x() <= barAt(index).right() + gripPixels;
}

std::optional<BarDrag::Grip> GanttView::gripAt(const QPoint& position) const
{
    if (!isOnBar(position) || m_workspace.showsPreview() || !m_workspace.may(Role::Planner)) {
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
    if (m_press) {
        m_hasMoved = m_hasMoved || std::abs(position.x() - m_press->x()) >= QApplication::startDragDistance() / 2;
        if (m_hasMoved) {
            dragTo(*event);
        }
    } else if (event->buttons() == Qt::NoButton) {
        const std::optional<BarDrag::Grip> grip = gripAt(position);
        viewport()->setCursor(!grip ? Qt::ArrowCursor
                                    : (grip == BarDrag::Grip::Whole ? Qt::OpenHandCursor : Qt::SplitHCursor));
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
    m_hasMoved = false;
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

bool GanttView::event(QEvent* event)
{
    // Escape is otherwise the window's, and clears the selection.
    if (event->type() == QEvent::ShortcutOverride && m_drag && isEscape(*event)) {
        event->accept();
        return true;
    }
    return QTreeView::event(event);
}

void GanttView::keyPressEvent(QKeyEvent* event)
{
    if (m_drag && isEscape(*event)) {
        endGesture();
    } else {
        QTreeView::keyPressEvent(event);
    }
}

} // namespace gantry
