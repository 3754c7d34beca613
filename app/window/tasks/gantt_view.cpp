#include "app/window/tasks/gantt_view.h"

#include "app/window/shell/theme.h"
#include "app/window/tasks/time_axis.h"

#include <QMouseEvent>
#include <QPainter>

namespace gantry {
namespace {

constexpr double thinnestBarPixels = 3;

/// Of the part of a bar that is still to come.
constexpr float futureOpacity = 0.4F;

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

    const int digit = fontMetrics().horizontalAdvance('0');
    const std::array digits{40, 9, 13, 13, 9};
    for (int column = 0; column < TaskTree::Bar; ++column) {
        setColumnWidth(column, digit * digits.at(static_cast<std::size_t>(column)));
    }
    connect(m_axis, &QHeaderView::sectionResized, this, [this] { viewport()->update(); });
    connect(&workspace, &Workspace::timeChanged, this, [this] {
        viewport()->update(columnViewportPosition(TaskTree::Bar), 0, columnWidth(TaskTree::Bar), height());
    });
}

void GanttView::setMarked(std::unordered_set<TaskId> tasks)
{
    m_marked = std::move(tasks);
    viewport()->update();
}

void GanttView::paintEvent(QPaintEvent* event)
{
    if (!m_workspace.period()) {
        return;
    }
    m_gridLines.clear();
    for (const AxisMark& mark : m_axis->scale().marks(fontMetrics())) {
        m_gridLines.push_back(qRound(mark.x));
    }
    QTreeView::paintEvent(event);
    const int playhead = qRound(m_axis->scale().xOf(m_workspace.time()));
    QPainter(viewport()).fillRect(playhead - 1, 0, 2, height(), palette().highlight());
}

void GanttView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const TaskTree::Row& row = m_tasks.rowAt(index);
    const bool tinted = m_marked.contains(row.task->id) || selectionModel()->isSelected(index);
    const QRect line(0, option.rect.top(), viewport()->width(), option.rect.height());
    if (tinted) {
        painter->fillRect(line, palette().midlight());
    }

    // The selection's strong colour stops short of the bars, which it would drown.
    const int barsLeft = columnViewportPosition(TaskTree::Bar);
    painter->save();
    painter->setClipRect(0, line.top(), barsLeft, line.height());
    QTreeView::drawRow(painter, option, index);
    painter->restore();

    painter->fillRect(barsLeft - 1, line.top(), 1, line.height(), palette().mid());
    for (const int x : m_gridLines) {
        painter->fillRect(x, line.top(), 1, line.height(), palette().alternateBase());
    }
    painter->save();
    drawBar(*painter, line, row);
    painter->restore();
}

void GanttView::drawBar(QPainter& painter, const QRect& area, const TaskTree::Row& row) const
{
    const TimeScale scale = m_axis->scale();
    const double left = scale.xOf(row.task->start);
    const double length = std::max(scale.xOf(row.task->finish) - left, thinnestBarPixels);
    const double middle = QRectF(area).center().y();
    const double half = std::round(area.height() * (row.task->summary ? 0.12 : 0.28));
    const bool isWork = !row.task->summary && !row.task->milestone;
    const QColor colour = isWork ? colourOf(row.kind) : palette().placeholderText().color();

    const auto draw = [&](const QColor& fill) {
        painter.setBrush(fill);
        if (row.task->milestone) {
            painter.drawPolygon(QPolygonF(
                {{left - half, middle}, {left, middle - half}, {left + half, middle}, {left, middle + half}}));
        } else {
            painter.drawRoundedRect(QRectF(left, middle - half, length, 2 * half), 2, 2);
        }
    };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    QColor faded = colour;
    faded.setAlphaF(futureOpacity);
    draw(faded);
    if (m_workspace.time() < row.task->finish) {
        painter.setClipRect(QRectF(0, area.top(), std::round(scale.xOf(m_workspace.time())), area.height()));
    }
    draw(colour);
}

void GanttView::mousePressEvent(QMouseEvent* event)
{
    // A right click offers to link the selected objects, so it must not replace them with the task's own.
    if (event->button() != Qt::RightButton) {
        QTreeView::mousePressEvent(event);
    }
}

} // namespace gantry
