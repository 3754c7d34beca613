#include "app/report/pdf/chart_layout.h"

#include "app/render/legend.h"
#include "app/report/time_ticks.h"

#include <QPainter>
#include <fmt/format.h>

namespace gantry {
namespace {

constexpr double labelWidth = 64 * millimetreUnits;
constexpr double tickLabelWidth = 16 * millimetreUnits;
constexpr double axisRight = PageFlow::body.right() - tickLabelWidth / 3;
constexpr double rowPadding = 1.1 * millimetreUnits;
constexpr double barHeight = 4.2 * millimetreUnits;
constexpr double headerHeight = 5.5 * millimetreUnits;
constexpr double keyHeight = 7 * millimetreUnits;
constexpr double curvesHeight = 88 * millimetreUnits;

constexpr TextStyle smallStyle{7, quietColour};

struct Axis {
    Axis(const Period& period, double leftUnits, std::optional<SiteTime> marked)
        : scale(period, static_cast<int>((axisRight - leftUnits) / tickLabelWidth)), left(leftUnits), line(marked)
    {
    }

    double xOf(SiteTime time) const { return std::lerp(left, axisRight, scale.shareOf(time)); }

    void paintLabels(QPainter& painter, double top) const
    {
        for (const TimeTick& tick : scale.ticks) {
            PageText(tick.label, smallStyle, tickLabelWidth)
                .paint(painter, {xOf(tick.time) - tickLabelWidth / 2, top}, Qt::AlignHCenter);
        }
    }

    void paintGrid(QPainter& painter, const QRectF& strip) const
    {
        for (const TimeTick& tick : scale.ticks) {
            paintRule(painter, {xOf(tick.time), strip.top()}, {xOf(tick.time), strip.bottom()});
        }
    }

    void paintLine(QPainter& painter, const QRectF& strip) const
    {
        if (line) {
            paintRule(painter, {xOf(*line), strip.top()}, {xOf(*line), strip.bottom()}, dateLineColour);
        }
    }

    ChartAxis scale;
    double left;
    std::optional<SiteTime> line;
};

void paintBars(QPainter& painter, const QRectF& strip, const Axis& axis, std::span<const ReportTimeline::Bar> bars)
{
    axis.paintGrid(painter, strip);
    painter.setPen(Qt::NoPen);
    for (const ReportTimeline::Bar& bar : bars) {
        const double left = axis.xOf(bar.period.start);
        const double width = std::max(axis.xOf(bar.period.finish) - left, 0.8 * millimetreUnits);
        const double height = bar.slim ? 0.6 * barHeight : barHeight;
        painter.setBrush(toQColor(bar.colour));
        painter.drawRoundedRect(QRectF(left, strip.center().y() - height / 2, width, height), pointUnits, pointUnits);
    }
    axis.paintLine(painter, strip);
    paintRule(painter, strip.bottomLeft(), strip.bottomRight());
}

void addKeys(PageFlow& flow, const std::vector<ReportKey>& keys)
{
    if (!keys.empty()) {
        flow.add(keyHeight, [keys](QPainter& painter, const QRectF& strip) { paintKeys(painter, strip, keys); });
    }
}

void paintCurves(QPainter& painter, const QRectF& strip, const ReportCurves& chart)
{
    constexpr double scaleWidth = 9 * millimetreUnits;
    const Axis axis(chart.period, strip.left() + scaleWidth + 2 * millimetreUnits, chart.line);
    const QRectF plot(QPointF(axis.left, strip.top() + 2 * millimetreUnits),
                      QPointF(axisRight, strip.bottom() - headerHeight));
    axis.paintGrid(painter, plot);
    axis.paintLabels(painter, plot.bottom() + 1.5 * millimetreUnits);
    for (int percent = 0; percent <= 100; percent += 20) {
        const double y = plot.bottom() - plot.height() * percent / 100;
        paintRule(painter, {plot.left(), y}, {plot.right(), y}, percent == 0 ? quietColour : ruleColour);
        PageText(fmt::format("{}%", percent), smallStyle, scaleWidth)
            .paint(painter, {strip.left(), y - smallStyle.lineHeight() / 2}, Qt::AlignRight);
    }
    painter.setBrush(Qt::NoBrush);
    for (const ReportCurves::Curve& curve : chart.curves) {
        QPolygonF line;
        for (const ReportCurves::Point& point : curve.points) {
            line << QPointF(axis.xOf(point.time), plot.bottom() - plot.height() * point.share);
        }
        painter.setPen(QPen(toQColor(curve.key.colour), 1.6 * pointUnits, curve.dashed ? Qt::DashLine : Qt::SolidLine,
                            Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(line);
    }
    axis.paintLine(painter, plot);
}

} // namespace

void addTimeline(PageFlow& flow, const ReportTimeline& timeline)
{
    const auto axis = std::make_shared<const Axis>(
        timeline.period, PageFlow::body.left() + labelWidth + 4 * millimetreUnits, timeline.line);
    for (const ReportTimeline::Row& row : timeline.rows) {
        const bool heading = row.bars.empty() && row.detail.empty();
        const PageText label(row.label, {.points = 8, .bold = heading}, heading ? 2 * labelWidth : labelWidth, 2);
        const PageText detail(row.detail, {6.5, quietColour}, labelWidth, 2);
        const double height = label.height() + (heading ? 0 : detail.height()) + 2 * rowPadding;
        const bool first = &row == &timeline.rows.front();
        const double kept = heading ? 3 * height : &row == &timeline.rows.back() ? keyHeight : 0;
        if (flow.makeRoom((first ? headerHeight : 0) + height + kept) || first) {
            flow.add(headerHeight, [axis](QPainter& painter, const QRectF& strip) {
                axis->paintLabels(painter, strip.top());
                paintRule(painter, strip.bottomLeft(), strip.bottomRight(), quietColour);
            });
        }
        flow.add(height, [=, &row](QPainter& painter, const QRectF& strip) {
            if (heading) {
                painter.fillRect(strip, QColor(tintColour));
            } else {
                paintBars(painter, strip, *axis, row.bars);
            }
            label.paint(painter, strip.topLeft() + QPointF(millimetreUnits, rowPadding));
            detail.paint(painter, strip.topLeft() + QPointF(millimetreUnits, rowPadding + label.height()));
        });
    }
    addKeys(flow, timeline.key);
}

void addCurves(PageFlow& flow, const ReportCurves& chart)
{
    flow.makeRoom(curvesHeight + keyHeight);
    flow.add(curvesHeight, [&chart](QPainter& painter, const QRectF& strip) { paintCurves(painter, strip, chart); });
    std::vector<ReportKey> keys;
    keys.reserve(chart.curves.size());
    for (const ReportCurves::Curve& curve : chart.curves) {
        keys.push_back(curve.key);
    }
    addKeys(flow, keys);
}

} // namespace gantry
