#include "app/render/legend.h"

#include "app/render/overlay_painter.h"
#include "app/render/state_colours.h"
#include "app/render/variance_colours.h"
#include "core/scene/scene.h"

#include <QCoreApplication>
#include <QDate>
#include <QLocale>

namespace gantry {
namespace {

using Text = OverlayPainter::Text;

/// A legend leaves room above it for the date, and for the plant.
constexpr double tallestLegendShare = 0.66;
constexpr double widestLabelEms = 16;

struct LegendWords {
    Q_DECLARE_TR_FUNCTIONS(LegendWords)
};

struct LegendRow {
    QString label;
    std::optional<Colour> colour;
    Text style = Text::Body;
};

QString labelOf(ObjectState state)
{
    return state == ObjectState::Building    ? LegendWords::tr("Work in progress")
           : state == ObjectState::Temporary ? LegendWords::tr("Temporary works")
                                             : LegendWords::tr("Demolition");
}

std::vector<LegendRow> rowsOf(bool withStates, const LegendNotes& notes, std::size_t room)
{
    std::vector<LegendRow> rows;
    if (withStates) {
        for (const StateStyle& style : stateStyles) {
            rows.push_back({labelOf(style.state), style.colour});
        }
    }
    if (notes.lateAndEarly) {
        rows.push_back({LegendWords::tr("Later than baseline"), lateColour});
        rows.push_back({LegendWords::tr("Earlier than baseline"), earlyColour});
    }
    if (notes.key.empty()) {
        return rows;
    }
    rows.push_back({notes.keyTitle, {}, Text::Strong});
    const std::size_t left = std::max(room, rows.size() + 2) - rows.size();
    const std::size_t listed = notes.key.size() <= left ? notes.key.size() : left - 1;
    for (const LegendEntry& entry : std::span(notes.key).first(listed)) {
        rows.push_back({entry.label, entry.colour});
    }
    if (listed < notes.key.size()) {
        rows.push_back({LegendWords::tr("and %1 more").arg(notes.key.size() - listed), {}, Text::Faint});
    }
    return rows;
}

bool isBare(const Scene& scene)
{
    for (std::size_t item = 0; item < scene.items().size(); ++item) {
        if (scene.isPresent(item)) {
            return false;
        }
    }
    return !scene.items().empty();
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

QString dateHeading(SiteTime time, const LegendNotes& notes)
{
    const QString date =
        time == endOfTime ? LegendWords::tr("Finished plant") : formatDate(time, LegendWords::tr("d MMMM yyyy"));
    return notes.dates.isEmpty() ? date : LegendWords::tr("%1 (%2)").arg(date, notes.dates);
}

void paintLegend(QPainter& painter, const QRectF& area, double textHeight, bool withStates, const LegendNotes& notes)
{
    const double rowHeight = OverlayPainter::rowEms * textHeight;
    const double room = std::max(0.0, tallestLegendShare * area.height() / rowHeight);
    const std::vector<LegendRow> rows = rowsOf(withStates, notes, static_cast<std::size_t>(room));
    if (rows.empty()) {
        return;
    }
    OverlayPainter overlay(painter, textHeight);
    double width = 0;
    for (const LegendRow& row : rows) {
        width = std::max(width, (row.colour ? OverlayPainter::swatchEms * textHeight : 0) +
                                    std::min(overlay.widthOf(row.label, row.style), widestLabelEms * textHeight));
    }
    const double padding = OverlayPainter::paddingEms * textHeight;
    const double height = rowHeight * static_cast<double>(rows.size()) + textHeight;
    const QRectF card(area.left(), area.bottom() - height, width + 2 * padding, height);
    overlay.card(card);
    QRectF line(card.left() + padding, card.top() + textHeight / 2, width, rowHeight);
    for (const LegendRow& row : rows) {
        overlay.text(row.colour ? overlay.swatch(line, toQColor(*row.colour)) : line, row.label, row.style);
        line.translate(0, rowHeight);
    }
}

void paintDateAndLegend(QPainter& painter, const QRectF& area, const Scene& scene, double textHeight, bool withKey,
                        const LegendNotes& notes)
{
    const QRectF inner = area.adjusted(textHeight, textHeight, -textHeight, -textHeight);
    const bool hasSchedule = !scene.project().tasks().empty();
    if (hasSchedule) {
        const QString date = dateHeading(scene.time(), notes);
        const QString heading = isBare(scene) ? LegendWords::tr("%1 – nothing on site").arg(date) : date;
        OverlayPainter overlay(painter, textHeight);
        const QRectF card(inner.topLeft(),
                          QSizeF(overlay.widthOf(heading, Text::Large) + 1.8 * textHeight, 2.5 * textHeight));
        overlay.card(card);
        overlay.text(card, heading, Text::Large, Qt::AlignHCenter);
    }
    if (withKey) {
        paintLegend(painter, inner, textHeight, hasSchedule && scene.time() != endOfTime, notes);
    }
}

} // namespace gantry
