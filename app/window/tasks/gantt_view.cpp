#include "app/window/tasks/gantt_view.h"

#include "app/window/shell/text.h"
#include "app/window/tasks/time_axis.h"
#include "core/schedule/task_queries.h"

#include <QPainter>

#include <ranges>
#include <unordered_set>

namespace gantry {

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
    setAcceptDrops(true);

    const int digit = fontMetrics().horizontalAdvance('0');
    const std::array digits{34, 9, 9, 12, 12, 7, 8, 7, 8};
    for (int column = 0; column < TaskTree::Bar; ++column) {
        setColumnWidth(column, digit * digits.at(static_cast<std::size_t>(column)));
    }
    // In English the widest date is in May; in Chinese its month has two digits.
    for (const SiteTime sample : {siteTime(2028, 5, 28), siteTime(2028, 12, 28)}) {
        for (const int column : {TaskTree::Start, TaskTree::Finish}) {
            setColumnWidth(
                column, std::max(columnWidth(column), fontMetrics().horizontalAdvance(Wording::date(sample)) + digit));
        }
    }
    const auto repaint = [this] { viewport()->update(); };
    connect(m_axis, &QHeaderView::sectionResized, this, repaint);
    connect(m_axis, &TimeAxis::viewChanged, this, repaint);
    connect(&workspace, &Workspace::selectionChanged, this, repaint);
    connect(&workspace, &Workspace::timeChanged, this, [this] { viewport()->update(chartArea()); });
}

void GanttView::setMarked(IdSet<Task> tasks)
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
}

void GanttView::followFacts()
{
    viewport()->update();
    // Primavera's ids run to a dozen letters. The user's own width stays until the longest id is another.
    const std::string_view longest = m_tasks.facts().longestCode();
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
    if (rows.empty()) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
        return;
    }
    painter.fillRect(area.left() - 1, 0, 1, area.height(), palette().mid());
    painter.setClipRect(area);
    drawBackground(chart, rows);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QModelIndex& row : rows) {
        for (const AccessBar& access : m_tasks.accessBarsOf(m_tasks.rowAt(row).id)) {
            chart.drawAccessWindows(rowArea(row), access);
        }
    }
    if (m_marks.arrows) {
        drawArrows(chart, rows);
    }
    drawBars(chart, rows);
    painter.setClipping(false);
    if (m_drag && m_hasMoved) {
        chart.drawLabel(viewport()->rect(), {area.left(), m_press->y()}, m_drag->label());
    }
    drawDropTarget(chart);
}

void GanttView::drawBackground(const GanttPainter& chart, std::span<const QModelIndex> rows) const
{
    QPainter& painter = chart.painter;
    const QRect area = chartArea();
    const AxisTiers tiers = m_axis->tiers();
    for (const auto& [marks, brush] :
         {std::pair(&tiers.lower, palette().alternateBase()), std::pair(&tiers.upper, palette().mid())}) {
        for (const AxisMark& mark : *marks) {
            if (mark.x >= area.left() && mark.x <= area.right()) {
                painter.fillRect(qRound(mark.x), 0, 1, area.height(), brush);
            }
        }
    }
    // A summary has no calendar of its own, and is shaded as the work below it.
    const Task* work = nullptr;
    for (const auto& row : std::views::reverse(rows)) {
        const Task* task = m_tasks.rowAt(row).task;
        work = task->summary ? work : task;
        chart.drawTimeOff(rowArea(row), m_tasks.facts().calendars().of(work != nullptr ? *work : *task));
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
}

void GanttView::drawDropTarget(const GanttPainter& chart) const
{
    const QModelIndex index = m_tasks.indexOfTask(m_dropTarget);
    if (!index.isValid()) {
        return;
    }
    const QRect row = rowArea(index);
    chart.painter.setPen(QPen(palette().color(QPalette::Active, QPalette::Highlight), 2));
    chart.painter.setBrush(Qt::NoBrush);
    chart.painter.drawRoundedRect(QRect(1, row.top(), viewport()->width() - 2, row.height()), 3, 3);
    const Task& task = *m_tasks.rowAt(index).task;
    chart.drawLabel(viewport()->rect(), row.topRight() + QPoint(0, row.height() / 2),
                    tr("Link %1 to %2 as %3. Hold Ctrl to choose another kind.")
                        .arg(Wording::objects(m_dropCount), toQt(task.code), Wording::kind(task.kind)));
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
                        m_tasks.facts().isBroken(dependency.id) ? Arrow::Broken : usual);
    };
    for (const QModelIndex& row : rows) {
        for (const Dependency* dependency : m_tasks.rowAt(row).predecessors) {
            if (inSight.contains(dependency->predecessor) || m_tasks.facts().isBroken(dependency->id)) {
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
        const Period period = (m_drag ? m_drag->draft().at(row.id) : *row.task).period();
        if (const Task* stored = m_workspace.stored().find(row.task->id);
            stored != nullptr && stored->period() != period) {
            chart.drawOutline(rowArea(index), *stored);
        }
        chart.drawBaseline(rowArea(index), *row.task);
        chart.drawActual(rowArea(index), *row.task, dataDateOf(m_tasks.project(), row.task->schedule));
        chart.drawBar(rowArea(index), row, period, m_workspace.time());
        // Of several loads, one that cannot get in matters most.
        if (const std::span<const AccessBar> loads = m_tasks.accessBarsOf(row.id); !loads.empty()) {
            chart.drawAccessFloat(rowArea(index), *row.task,
                                  *std::ranges::min_element(loads, {}, &AccessBar::holdsTask));
        }
    }
}

} // namespace gantry
