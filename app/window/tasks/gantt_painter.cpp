#include "app/window/tasks/gantt_painter.h"

#include "app/window/shell/theme.h"
#include "core/schedule/task_queries.h"

#include <QPainter>
#include <QPainterPath>

namespace gantry {
namespace {

constexpr double thinnestBarPixels = 3;
constexpr double stripPixels = 3;

/// Of the part of a bar that is still to come.
constexpr float futureOpacity = 0.4F;

/// A painter is slow or wrong with coordinates in the millions, which a long task has when zoomed in.
double xOf(const TimeScale& scale, SiteTime time)
{
    constexpr double beyondPixels = 100;
    if (isOpenEnd(time)) {
        return time == endOfTime ? scale.right + beyondPixels : scale.left - beyondPixels;
    }
    return std::clamp(scale.xOf(time), scale.left - beyondPixels, scale.right + beyondPixels);
}

QColor faded(QColor colour, float opacity)
{
    colour.setAlphaF(opacity);
    return colour;
}

QPainterPath diamondIn(const QRectF& box)
{
    const QPointF middle = box.center();
    QPainterPath shape;
    shape.addPolygon(QPolygonF(
        {{box.left(), middle.y()}, {middle.x(), box.top()}, {box.right(), middle.y()}, {middle.x(), box.bottom()}}));
    shape.closeSubpath();
    return shape;
}

QPainterPath shapeOf(const Task& task, const QRectF& bar)
{
    if (task.milestone) {
        return diamondIn(bar);
    }
    QPainterPath shape;
    if (task.summary) {
        const double tooth = std::min(bar.height() * 2 / 3, bar.width() / 2);
        shape.addPolygon(QPolygonF({bar.topLeft(), bar.topRight(), bar.bottomRight() + QPointF(0, tooth),
                                    bar.bottomRight() - QPointF(tooth, 0), bar.bottomLeft() + QPointF(tooth, 0),
                                    bar.bottomLeft() + QPointF(0, tooth)}));
        shape.closeSubpath();
    } else {
        shape.addRoundedRect(bar, 2, 2);
    }
    return shape;
}

QRectF stripOf(const Period& period, double top, const TimeScale& scale)
{
    const double left = xOf(scale, period.start);
    return {left, top, std::max(xOf(scale, period.finish) - left, thinnestBarPixels), stripPixels};
}

} // namespace

QRectF barOf(const Task& task, const Period& period, const QRect& row, const TimeScale& scale)
{
    const double left = xOf(scale, period.start);
    const double half = std::round(row.height() * (task.summary ? 0.1 : 0.23));
    const double middle = std::floor(QRectF(row).center().y());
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
    const QColor colour =
        isWork ? colourOf(row.kind) : (task.milestone ? palette.text() : palette.placeholderText()).color();

    painter.fillPath(shape, palette.base());
    painter.fillPath(shape, faded(colour, futureOpacity));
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

void GanttPainter::drawBaseline(const QRect& area, const Task& task) const
{
    if (!marks.baselines || !hasBaseline(task)) {
        return;
    }
    const Period planned{*task.baselineStart, *task.baselineFinish};
    const QColor colour = palette.color(QPalette::Disabled, QPalette::Text);
    if (task.milestone) {
        painter.strokePath(diamondIn(barOf(task, planned, area, scale)), QPen(colour, 1.5));
    } else {
        painter.fillRect(stripOf(planned, area.bottom() - stripPixels, scale), colour);
    }
}

void GanttPainter::drawActual(const QRect& area, const Task& task, std::optional<SiteTime> dataDate) const
{
    if (!marks.actuals || !hasStarted(task) || task.summary) {
        return;
    }
    const SiteTime start = task.actualStart.value_or(task.start);
    const auto share = static_cast<double>((task.finish - start).count()) * task.percentComplete.value_or(0) / 100;
    const SiteTime reached = dataDate && *dataDate > start ? std::min(*dataDate, task.finish)
                                                           : start + std::chrono::seconds(std::llround(share));
    const double top = barOf(task, task.period(), area, scale).top() - stripPixels - 1;
    QRectF strip = stripOf({start, task.actualFinish.value_or(reached)}, top, scale);
    if (task.milestone) {
        strip.adjust(-thinnestBarPixels, 0, 0, 0);
    }
    painter.fillRect(strip, palette.link());
}

void GanttPainter::drawAccessWindows(const QRect& area, const AccessBar& access) const
{
    for (const Period& open : access.open) {
        const QRectF window(QPointF(std::round(xOf(scale, open.start)) + 0.5, area.top() + 1.5),
                            QPointF(std::round(xOf(scale, open.finish)) + 0.5, area.bottom() - 0.5));
        painter.setPen(QPen(faded(palette.link().color(), 0.6F), 1));
        painter.setBrush(faded(palette.link().color(), 0.13F));
        painter.drawRoundedRect(window, 3, 3);
    }
}

void GanttPainter::drawAccessFloat(const QRect& area, const Task& task, const AccessBar& access) const
{
    constexpr double gap = 6;
    const QRectF bar = barOf(task, task.period(), area, scale);
    const QColor colour = (access.holdsTask ? palette.link() : palette.brightText()).color();
    painter.setPen(QPen(colour, 1));
    double end = bar.right();
    const auto window = std::ranges::find_if(access.open, [&](const Period& open) { return open.finish > task.start; });
    if (access.holdsTask && window != access.open.end() && window->finish != endOfTime &&
        xOf(scale, window->finish) > end) {
        const double y = bar.center().y() + 0.5;
        end = std::round(xOf(scale, window->finish)) + 0.5;
        painter.drawLine(QPointF(bar.right(), y), QPointF(end, y));
        painter.drawLine(QPointF(end, bar.top()), QPointF(end, bar.bottom()));
    }
    const double width = painter.fontMetrics().horizontalAdvance(access.label);
    double left = end + gap;
    if (left + width > area.right()) {
        left = bar.left() - gap - width >= area.left() ? bar.left() - gap - width : area.right() - gap - width;
    }
    if (bar.left() < area.right() && end > area.left()) {
        painter.drawText(QRectF(left, area.top(), width + 1, area.height()), Qt::AlignVCenter, access.label);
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

void GanttPainter::drawTimeOff(const QRect& area, const WorkingTime& calendar) const
{
    using namespace std::chrono_literals;
    constexpr double narrowestPixels = 4;
    const auto isWideEnough = [&](std::chrono::seconds length) {
        return scale.xOf(scale.period.start + length) - scale.left >= narrowestPixels;
    };
    if (!isWideEnough(24h)) {
        return;
    }
    const std::chrono::seconds step = isWideEnough(15min) ? 15min : (isWideEnough(1h) ? 60min : 1440min);
    const QColor shade = faded(palette.text().color(), 0.06F);
    for (SiteTime time = std::chrono::floor<std::chrono::days>(scale.period.start) - 72h;
         xOf(scale, time) <= area.right() && time < scale.period.finish + 72h; time += step) {
        const int left = qRound(xOf(scale, time));
        if (const int width = qRound(xOf(scale, time + step)) - left;
            width > 0 && calendar.between(time, time + step) == Worked(0)) {
            painter.fillRect(left, area.top(), width, area.height(), shade);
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
    painter.setBrush(faded(palette.text().color(), 0.92F));
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(palette.base().color());
    painter.drawText(box.adjusted(7, 4, -6, -3), Qt::TextWordWrap, text);
}

} // namespace gantry
