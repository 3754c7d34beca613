#include "app/window/tasks/gantt_painter.h"

#include "app/window/shell/theme.h"
#include "core/schedule/task_queries.h"

#include <QPainter>
#include <QPainterPath>

namespace gantry {
namespace {

constexpr double thinnestBarPixels = 3;

/// Of the part of a bar that is still to come.
constexpr float futureOpacity = 0.4F;

/// A painter is slow or wrong with coordinates in the millions, which a long task has when zoomed in.
double xOf(const TimeScale& scale, SiteTime time)
{
    constexpr double beyondPixels = 100;
    return std::clamp(scale.xOf(time), scale.left - beyondPixels, scale.right + beyondPixels);
}

QPainterPath shapeOf(const Task& task, const QRectF& bar)
{
    QPainterPath shape;
    if (task.milestone) {
        const QPointF middle = bar.center();
        shape.addPolygon(QPolygonF({{bar.left(), middle.y()},
                                    {middle.x(), bar.top()},
                                    {bar.right(), middle.y()},
                                    {middle.x(), bar.bottom()}}));
        shape.closeSubpath();
    } else {
        shape.addRoundedRect(bar, 2, 2);
    }
    return shape;
}

} // namespace

QRectF barOf(const Task& task, const Period& period, const QRect& row, const TimeScale& scale)
{
    const double left = xOf(scale, period.start);
    const double half = std::round(row.height() * (task.summary ? 0.12 : 0.26));
    const double middle = std::floor(QRectF(row).center().y()) - 1;
    if (task.milestone) {
        return {left - half, middle - half, 2 * half, 2 * half};
    }
    return {left, middle - half, std::max(xOf(scale, period.finish) - left, thinnestBarPixels), 2 * half};
}

void GanttPainter::drawBar(const QRect& area, const TaskTree::Row& row, const Period& period, SiteTime now) const
{
    const Task& task = *row.task;
    const QRectF bar = barOf(task, period, area, scale);
    const QPainterPath shape = shapeOf(task, bar);
    const bool isWork = !task.summary && !task.milestone && task.origin != TaskOrigin::Dropped;
    const QColor colour = isWork ? colourOf(row.kind) : palette.placeholderText().color();

    if (marks.baselines && hasBaseline(task)) {
        const double left = xOf(scale, *task.baselineStart);
        const double width = std::max(xOf(scale, *task.baselineFinish) - left, thinnestBarPixels);
        const double top = task.summary ? bar.bottom() + 2 : std::min(bar.bottom() + 2, area.bottom() - 2.0);
        painter.fillRect(QRectF(task.milestone ? left - width / 2 : left, top, width, 3),
                         palette.color(QPalette::Disabled, QPalette::Text));
    }
    QColor faded = colour;
    faded.setAlphaF(futureOpacity);
    painter.fillPath(shape, palette.base());
    painter.fillPath(shape, faded);
    painter.save();
    if (now < period.finish) {
        const double until = task.milestone ? 0 : std::round(xOf(scale, now));
        painter.setClipRect(QRectF(0, area.top(), std::max(until, 0.0), area.height()), Qt::IntersectClip);
    }
    painter.fillPath(shape, colour);
    painter.restore();

    if (isWork && task.percentComplete.value_or(0) > 0) {
        const auto done = static_cast<double>((period.finish - period.start).count()) * *task.percentComplete / 100;
        const double right = xOf(scale, period.start + std::chrono::seconds(std::llround(done)));
        painter.fillRect(QRectF(bar.left(), bar.center().y() - 1.5, std::max(right - bar.left(), 1.0), 3),
                         palette.text());
    }
    if (marks.criticalPath && row.isCritical() && !task.summary) {
        painter.strokePath(shape, QPen(palette.brightText(), 1.5));
    }
}

void GanttPainter::drawOutline(const QRect& area, const Task& task) const
{
    painter.strokePath(shapeOf(task, barOf(task, task.period(), area, scale)),
                       QPen(palette.placeholderText(), 1, Qt::DotLine));
}

void GanttPainter::drawArrow(const Dependency& dependency, const Task& from, const QRect& fromRow, const Task& to,
                             const QRect& toRow, Arrow kind) const
{
    using enum DependencyType;
    constexpr double stub = 5;
    const QRectF tail = barOf(from, from.period(), fromRow, scale);
    const QRectF head = barOf(to, to.period(), toRow, scale);
    const double out = dependency.type == FinishStart || dependency.type == FinishFinish ? 1 : -1;
    const double in = dependency.type == FinishStart || dependency.type == StartStart ? 1 : -1;
    const double down = toRow.top() > fromRow.top() ? 1 : -1;
    const auto crisp = [](double x, double y) { return QPointF(std::floor(x) + 0.5, std::floor(y) + 0.5); };
    const QPointF start = crisp(out > 0 ? tail.right() : tail.left(), tail.center().y());
    QPointF tip = crisp(in > 0 ? head.left() - 1 : head.right() + 1, head.center().y());
    QPointF way(in, 0);

    QPolygonF line{start};
    const double turn = start.x() + out * stub;
    const double approach = tip.x() - in * (stub + 3);
    const double drop = to.milestone ? head.center().x() : head.left() + std::min(3.0, head.width() / 2);
    if (dependency.type == FinishStart && drop >= start.x() - stub) {
        tip = crisp(std::max(drop, start.x()), down > 0 ? head.top() - 1 : head.bottom() + 1);
        way = {0, down};
        line << QPointF(tip.x(), start.y());
    } else if (out != in || (approach - turn) * in >= 0) {
        const double x = out > 0 && in < 0 ? std::max(turn, approach) : (out != in ? std::min(turn, approach) : turn);
        line << QPointF(x, start.y()) << QPointF(x, tip.y());
    } else {
        const double between = (down > 0 ? toRow.top() : toRow.bottom()) + 0.5;
        line << QPointF(turn, start.y()) << QPointF(turn, between) << QPointF(approach, between)
             << QPointF(approach, tip.y());
    }
    line << tip - 3 * way;

    const std::array colours{palette.color(QPalette::Disabled, QPalette::Text), palette.brightText().color(),
                             palette.color(QPalette::Active, QPalette::Highlight), palette.brightText().color()};
    const QColor colour = colours.at(static_cast<std::size_t>(kind));
    painter.setPen(kind == Arrow::Broken ? QPen(colour, 2, Qt::DotLine) : QPen(colour, 1));
    painter.drawPolyline(line);
    const QPointF across(way.y(), way.x());
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({tip, tip - 4.5 * way + 3 * across, tip - 4.5 * way - 3 * across}));
}

void GanttPainter::drawDaysOff(const QRect& area, const WorkingTime& calendar) const
{
    constexpr std::chrono::days oneDay(1);
    if (scale.xOf(scale.period.start + oneDay) - scale.left < 4) {
        return;
    }
    for (SiteTime day = std::chrono::floor<std::chrono::days>(scale.period.start) - 3 * oneDay;
         day < scale.period.finish + 3 * oneDay; day += oneDay) {
        if (calendar.between(day, day + oneDay) == Worked(0)) {
            const int left = qRound(xOf(scale, day));
            painter.fillRect(left, area.top(), qRound(xOf(scale, day + oneDay)) - left, area.height(),
                             QColor(31, 41, 51, 12));
        }
    }
}

void GanttPainter::drawLabel(const QRect& area, const QPoint& near, const QString& text) const
{
    constexpr int gap = 12;
    QRect box = painter.fontMetrics()
                    .boundingRect(area.adjusted(0, 0, -2 * gap, 0), Qt::TextWordWrap, text)
                    .adjusted(-7, -4, 7, 4);
    box.moveTo(std::max(area.left(), near.x() - box.width() - gap / 2),
               std::max(area.top(), std::min(near.y() - box.height() / 2, area.bottom() - box.height())));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(24, 32, 42, 225));
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(box.adjusted(7, 4, -6, -3), Qt::TextWordWrap, text);
}

} // namespace gantry
