#include "app/report/pdf/timeline_layout.h"

#include "app/report/time_ticks.h"

#include <QPainter>

namespace gantry {
namespace {

constexpr double labelWidth = 56 * millimetreUnits;
constexpr double pageColumnWidth = 9 * millimetreUnits;
constexpr double tickLabelWidth = 16 * millimetreUnits;
constexpr double axisLeft = PageFlow::body.left() + labelWidth + 3 * millimetreUnits;
constexpr double axisWidth = PageFlow::body.right() - pageColumnWidth - 5 * millimetreUnits - axisLeft;
constexpr double rowPadding = 2 * millimetreUnits;
constexpr double barHeight = 4.4 * millimetreUnits;
constexpr double headerHeight = 5.5 * millimetreUnits;

constexpr TextStyle smallStyle{7, quietColour};
constexpr QRgb lineColour = 0xc8241e;

struct Axis {
    Period period;
    std::vector<TimeTick> ticks;
    std::optional<SiteTime> line;

    double xOf(SiteTime time) const
    {
        return axisLeft +
               axisWidth * std::chrono::duration<double>(time - period.start) / (period.finish - period.start);
    }
};

Axis axisOf(const ReportTimeline& timeline)
{
    using std::chrono::days;
    const Period period{std::chrono::floor<days>(timeline.period.start),
                        std::chrono::floor<days>(timeline.period.finish) + days(1)};
    return {period, timeTicks(period, static_cast<int>(axisWidth / tickLabelWidth)), timeline.line};
}

void paintPageColumn(QPainter& painter, double top, const std::string& text, const TextStyle& style)
{
    PageText(text, style, pageColumnWidth)
        .paint(painter, {PageFlow::body.right() - pageColumnWidth, top}, Qt::AlignRight);
}

void paintHeader(QPainter& painter, const QRectF& strip, const Axis& axis)
{
    for (const TimeTick& tick : axis.ticks) {
        const double x = axis.xOf(tick.time);
        PageText(tick.label, smallStyle, tickLabelWidth)
            .paint(painter, {x - tickLabelWidth / 2, strip.top()}, Qt::AlignHCenter);
        paintRule(painter, {x, strip.bottom() - 1.4 * millimetreUnits}, {x, strip.bottom()}, quietColour);
    }
    paintPageColumn(painter, strip.top(), "Page", smallStyle);
    paintRule(painter, strip.bottomLeft(), strip.bottomRight(), quietColour);
}

void paintBar(QPainter& painter, const QRectF& strip, const Axis& axis, const Period& period)
{
    for (const TimeTick& tick : axis.ticks) {
        paintRule(painter, {axis.xOf(tick.time), strip.top()}, {axis.xOf(tick.time), strip.bottom()});
    }
    const double left = axis.xOf(period.start);
    const double width = std::max(axis.xOf(period.finish) - left, 0.8 * millimetreUnits);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(accentColour));
    painter.drawRoundedRect(QRectF(left, strip.center().y() - barHeight / 2, width, barHeight), 1.5 * pointUnits,
                            1.5 * pointUnits);
    if (axis.line) {
        paintRule(painter, {axis.xOf(*axis.line), strip.top()}, {axis.xOf(*axis.line), strip.bottom()}, lineColour);
    }
    paintRule(painter, strip.bottomLeft(), strip.bottomRight());
}

} // namespace

void addTimeline(PageFlow& flow, const ReportTimeline& timeline, const std::function<int(std::size_t)>& pageOf)
{
    const Axis axis = axisOf(timeline);
    for (const ReportTimeline::Bar& bar : timeline.bars) {
        const PageText label(bar.label, {.bold = true}, labelWidth, 2);
        const PageText detail(bar.detail, smallStyle, labelWidth);
        const double height = label.height() + detail.height() + 2 * rowPadding;
        const bool first = &bar == &timeline.bars.front();
        if (flow.makeRoom((first ? headerHeight : 0) + height) || first) {
            flow.add(headerHeight,
                     [axis](QPainter& painter, const QRectF& strip) { paintHeader(painter, strip, axis); });
        }
        flow.add(height, [=](QPainter& painter, const QRectF& strip) {
            label.paint(painter, strip.topLeft() + QPointF(0, rowPadding));
            detail.paint(painter, strip.topLeft() + QPointF(0, rowPadding + label.height()));
            paintBar(painter, strip, axis, bar.period);
            const TextStyle style;
            paintPageColumn(painter, strip.center().y() - style.lineHeight() / 2, std::to_string(pageOf(bar.section)),
                            style);
        });
    }
}

} // namespace gantry
