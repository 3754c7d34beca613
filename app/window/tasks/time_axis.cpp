#include "app/window/tasks/time_axis.h"

#include "app/window/tasks/task_tree.h"

#include <QMouseEvent>
#include <QPainter>

namespace gantry {
namespace {

constexpr double marginPixels = 10;

} // namespace

TimeAxis::TimeAxis(Workspace& workspace) : QHeaderView(Qt::Horizontal), m_workspace(workspace)
{
    setStretchLastSection(true);
    connect(&workspace, &Workspace::timeChanged, this, [this] { updateSection(TaskTree::Bar); });
}

TimeScale TimeAxis::scale() const
{
    const double left = sectionViewportPosition(TaskTree::Bar);
    return {m_workspace.period().value_or(Period()), left + marginPixels,
            left + sectionSize(TaskTree::Bar) - marginPixels};
}

void TimeAxis::paintSection(QPainter* painter, const QRect& area, int section) const
{
    painter->save();
    QHeaderView::paintSection(painter, area, section);
    painter->restore();
    if (section != TaskTree::Bar || !m_workspace.period()) {
        return;
    }

    painter->save();
    painter->setFont(font());
    const TimeScale along = scale();
    for (const AxisMark& mark : along.marks(fontMetrics())) {
        const int x = qRound(mark.x);
        const int top = mark.major ? area.top() : area.center().y() + 4;
        painter->fillRect(x, top, 1, area.bottom() - top, palette().mid());
        if (x + 4 + fontMetrics().horizontalAdvance(mark.label) < area.right()) {
            painter->setPen((mark.major ? palette().text() : palette().placeholderText()).color());
            painter->drawText(QRect(QPoint(x + 4, area.top()), area.bottomRight()), Qt::AlignVCenter, mark.label);
        }
    }

    const double x = qRound(along.xOf(m_workspace.time()));
    const double bottom = area.bottom() + 2;
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(palette().highlight());
    painter->drawPolygon(QPolygonF({{x - 6, bottom - 7}, {x + 6, bottom - 7}, {x, bottom}}));
    painter->restore();
}

void TimeAxis::mousePressEvent(QMouseEvent* event)
{
    m_scrubbing = event->button() == Qt::LeftButton && event->position().x() >= scale().left - marginPixels / 2;
    if (m_scrubbing) {
        mouseMoveEvent(event);
    } else {
        QHeaderView::mousePressEvent(event);
    }
}

void TimeAxis::mouseMoveEvent(QMouseEvent* event)
{
    if (m_scrubbing) {
        m_workspace.setTime(scale().timeAt(event->position().x()));
    } else {
        QHeaderView::mouseMoveEvent(event);
    }
}

void TimeAxis::mouseReleaseEvent(QMouseEvent* event)
{
    m_scrubbing = false;
    QHeaderView::mouseReleaseEvent(event);
}

} // namespace gantry
