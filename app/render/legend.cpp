#include "app/render/legend.h"

#include "app/render/state_colours.h"
#include "app/render/variance_colours.h"
#include "core/scene/scene.h"

#include <QDate>
#include <QLocale>
#include <QPainter>

namespace gantry {
namespace {

const QColor ink(32, 40, 52);
const QColor panelFill(255, 255, 255, 225);
const QColor panelOutline(32, 40, 52, 40);

void setTextHeight(QPainter& painter, double height, QFont::Weight weight)
{
    QFont font = painter.font();
    font.setPixelSize(std::max(1, qRound(height)));
    font.setWeight(weight);
    painter.setFont(font);
}

double widthOf(const QPainter& painter, const QString& text)
{
    return QFontMetricsF(painter.font(), painter.device()).horizontalAdvance(text);
}

QString labelOf(const StateStyle& style)
{
    return QString::fromUtf8(style.label.data(), static_cast<qsizetype>(style.label.size()));
}

void paintPanel(QPainter& painter, const QRectF& panel, double textHeight)
{
    painter.setPen(QPen(panelOutline, textHeight / 13));
    painter.setBrush(panelFill);
    painter.drawRoundedRect(panel, 0.35 * textHeight, 0.35 * textHeight);
}

double keyWidth(const QPainter& painter, const StateStyle& style, double textHeight)
{
    return 1.55 * textHeight + widthOf(painter, labelOf(style));
}

/// A swatch and its label, at the left of `row`.
void paintKey(QPainter& painter, const QRectF& row, const StateStyle& style, double textHeight)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(toQColor(style.colour));
    painter.drawRoundedRect(QRectF(row.left(), row.center().y() - textHeight / 2, textHeight, textHeight),
                            0.18 * textHeight, 0.18 * textHeight);
    painter.setPen(ink);
    painter.drawText(row.adjusted(1.55 * textHeight, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip, labelOf(style));
}

void paintDate(QPainter& painter, const QRectF& area, const QString& caption, double textHeight)
{
    setTextHeight(painter, 1.3 * textHeight, QFont::DemiBold);
    const QRectF panel(area.topLeft(), QSizeF(widthOf(painter, caption) + 1.8 * textHeight, 2.5 * textHeight));
    paintPanel(painter, panel, textHeight);
    painter.setPen(ink);
    painter.drawText(panel, Qt::AlignCenter, caption);
}

void paintLegend(QPainter& painter, const QRectF& area, std::span<const StateStyle> styles, double textHeight)
{
    setTextHeight(painter, textHeight, QFont::Normal);
    double width = 0;
    for (const StateStyle& style : styles) {
        width = std::max(width, keyWidth(painter, style, textHeight));
    }
    const double rowHeight = 1.6 * textHeight;
    const double height = rowHeight * static_cast<double>(styles.size()) + textHeight;
    const QRectF panel(area.left(), area.bottom() - height, width + 1.7 * textHeight, height);
    paintPanel(painter, panel, textHeight);
    QRectF row(panel.left() + 0.8 * textHeight, panel.top() + textHeight / 2, width, rowHeight);
    for (const StateStyle& style : styles) {
        paintKey(painter, row, style, textHeight);
        row.translate(0, rowHeight);
    }
}

} // namespace

QString formatDate(SiteTime time, const QString& format)
{
    const auto days = std::chrono::floor<std::chrono::days>(time).time_since_epoch().count();
    return QLocale::c().toString(QDate(1970, 1, 1).addDays(days), format);
}

QString longDate(SiteTime time)
{
    return formatDate(time, "d MMMM yyyy");
}

QString dateCaption(SiteTime time)
{
    return time == endOfTime ? QStringLiteral("Finished plant") : longDate(time);
}

void paintDateAndLegend(QPainter& painter, const QRectF& area, const Scene& scene, double textHeight, bool withKey,
                        const LegendNotes& notes)
{
    if (scene.project().tasks().empty()) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF inner = area.adjusted(textHeight, textHeight, -textHeight, -textHeight);
    bool isBare = !scene.items().empty();
    for (std::size_t item = 0; isBare && item < scene.items().size(); ++item) {
        isBare = !scene.isPresent(item);
    }
    const QString dates = notes.dates.isEmpty() ? QString() : " (" + notes.dates + ")";
    paintDate(painter, inner, dateCaption(scene.time()) + dates + (isBare ? " – nothing on site" : ""), textHeight);
    std::vector<StateStyle> styles;
    if (scene.time() != endOfTime) {
        styles.assign(stateStyles.begin(), stateStyles.end());
    }
    if (notes.lateAndEarly) {
        styles.push_back({ObjectState::Standing, lateColour, "Later than baseline"});
        styles.push_back({ObjectState::Standing, earlyColour, "Earlier than baseline"});
    }
    if (withKey && !styles.empty()) {
        paintLegend(painter, inner, styles, textHeight);
    }
    painter.restore();
}

void paintLegendRow(QPainter& painter, const QRectF& area, double textHeight)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    setTextHeight(painter, textHeight, QFont::Normal);
    QRectF row = area;
    for (const StateStyle& style : stateStyles) {
        paintKey(painter, row, style, textHeight);
        row.translate(keyWidth(painter, style, textHeight) + 1.6 * textHeight, 0);
    }
    painter.restore();
}

} // namespace gantry
