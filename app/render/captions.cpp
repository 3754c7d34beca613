#include "app/render/captions.h"

#include "app/render/overlay_painter.h"

#include <QPainter>

#include <cmath>

namespace gantry {
namespace {

using Text = OverlayPainter::Text;

constexpr double headingEms = 2.5;
constexpr QSizeF largestLogoEms{11, 3.2};

/// 27 September 2028
constexpr SiteTime widestDate{std::chrono::days(21454)};

double naturalTextHeight(QSize size)
{
    return std::min(size.height() / 54.0, size.width() / 60.0);
}

/// Returns its right edge.
double paintDateCard(OverlayPainter& overlay, const QRectF& area, const Captions& captions)
{
    const double em = overlay.em();
    const bool hasDetails = !captions.week.isEmpty() || captions.progress;
    if (captions.date.isEmpty() && !hasDetails) {
        return area.left();
    }
    double width = overlay.widthOf(captions.date, Text::Large);
    if (captions.steady && !captions.date.isEmpty()) {
        width = std::max(width, overlay.widthOf(dateHeading(widestDate, captions.legend), Text::Large));
    }
    width += captions.clock.isEmpty() ? 0 : overlay.widthOf("00:00", Text::Large) + 0.8 * em;
    width = std::max(width, hasDetails ? 13 * em : 0);

    const double padding = OverlayPainter::paddingEms * em;
    const double dateHeight = captions.date.isEmpty() ? 0 : (headingEms - 0.7) * em;
    const double detailsHeight = hasDetails ? OverlayPainter::rowEms * em : 0;
    const double barHeight = captions.progress ? em : 0;
    const QRectF card(area.topLeft(), QSizeF(width + 2 * padding, dateHeight + detailsHeight + barHeight + 0.7 * em));
    overlay.card(card);

    const QRectF date(card.left() + padding, card.top() + 0.35 * em, width, dateHeight);
    overlay.text(date, captions.date, Text::Large);
    overlay.text(date, captions.clock, Text::Large, Qt::AlignRight);
    const QRectF details(date.bottomLeft(), QSizeF(width, detailsHeight));
    overlay.text(details, captions.week, Text::Faint);
    if (captions.progress) {
        // Rounded down, so that only the finished plant reads 100%.
        overlay.text(details, QString("%1%").arg(std::floor(100 * *captions.progress)), Text::Faint, Qt::AlignRight);
        overlay.bar({details.left(), details.bottom() + 0.15 * em, width, 0.4 * em}, *captions.progress);
    }
    return card.right();
}

void paintTitleCard(OverlayPainter& overlay, QPainter& painter, const QRectF& area, const Captions& captions)
{
    if (captions.title.isEmpty() && captions.logo.isNull()) {
        return;
    }
    const double em = overlay.em();
    const double padding = OverlayPainter::paddingEms * em;
    const QSizeF logo = captions.logo.isNull()
                            ? QSizeF(0, 0)
                            : QSizeF(captions.logo.size()).scaled(largestLogoEms * em, Qt::KeepAspectRatio);
    const double besides = 2 * padding + logo.width() + (logo.isNull() || captions.title.isEmpty() ? 0 : padding);
    const double titleWidth = std::min(overlay.widthOf(captions.title, Text::Large), area.width() - besides);
    const QRectF card(area.right() - titleWidth - besides, area.top(), titleWidth + besides,
                      std::max(headingEms * em, logo.height() + em));
    overlay.card(card);
    overlay.text({card.left() + padding, card.top(), titleWidth, card.height()}, captions.title, Text::Large);
    if (!logo.isNull()) {
        const QRectF place({card.right() - padding - logo.width(), card.center().y() - logo.height() / 2}, logo);
        // QPainter's own scaling skips pixels, which breaks up thin lettering.
        const QSize pixels = painter.transform().mapRect(place).size().toSize().expandedTo({1, 1});
        painter.drawImage(place, captions.logo.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
}

void paintTasksCard(OverlayPainter& overlay, const QRectF& area, const Captions& captions)
{
    if (captions.tasks.empty()) {
        return;
    }
    const double em = overlay.em();
    const double padding = OverlayPainter::paddingEms * em;
    const double rowHeight = OverlayPainter::rowEms * em;
    const double width = std::min(25 * em, 0.36 * area.width());
    const double height = rowHeight * static_cast<double>(captions.tasks.size() + 1) + em;
    const QRectF card(area.right() - width, area.bottom() - height, width, height);
    overlay.card(card);
    QRectF row(card.left() + padding, card.top() + em / 2, width - 2 * padding, rowHeight);
    overlay.text(row, captions.tasksTitle, Text::Strong);
    overlay.text(row, captions.moreTasks, Text::Faint, Qt::AlignRight);
    for (const LegendEntry& task : captions.tasks) {
        row.translate(0, rowHeight);
        overlay.text(overlay.swatch(row, toQColor(task.colour)), task.label);
    }
}

} // namespace

bool hasRoomForCaptions(QSize size)
{
    return size.width() >= 320 && size.height() >= 180;
}

void paintCaptions(QImage& image, const Captions& captions, QSize whole)
{
    if (!hasRoomForCaptions(whole)) {
        return;
    }
    // A small picture has larger text for its size, as far as its width allows.
    const double em = std::max(naturalTextHeight(whole), std::min({11.0, whole.width() / 54.0, whole.height() / 30.0}));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.scale(static_cast<double>(image.width()) / whole.width(),
                  static_cast<double>(image.height()) / whole.height());
    const QRectF area = QRectF({0, 0}, whole).adjusted(em, em, -em, -em);
    paintLegend(painter, area, em, captions.stateColours, captions.legend);
    OverlayPainter overlay(painter, em);
    QRectF besideDate = area;
    besideDate.setLeft(paintDateCard(overlay, area, captions) + em);
    paintTitleCard(overlay, painter, besideDate, captions);
    paintTasksCard(overlay, area, captions);
}

} // namespace gantry
