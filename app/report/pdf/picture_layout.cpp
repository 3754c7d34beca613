#include "app/report/pdf/picture_layout.h"

#include "app/render/legend.h"

#include <QPainter>

namespace gantry {
namespace {

constexpr double bodyWidth = PageFlow::body.width();
constexpr double gap = 3 * millimetreUnits;
constexpr double cardPictureWidth = bodyWidth * cardPicturePixels / pagePicturePixels;
constexpr double factLabelWidth = 19 * millimetreUnits;
constexpr double factPadding = 0.55 * millimetreUnits;
constexpr int mostLinesInAComment = 2000;

constexpr TextStyle factStyle{7.5};
constexpr TextStyle labelStyle{7.5, quietColour};

void paintFramed(QPainter& painter, const QRectF& frame, const ReportPicture& picture, ReportPictures& pictures)
{
    // A preview on a screen needs fewer pixels than print does.
    const double printed = frame.width() / bodyWidth * pagePicturePixels;
    const double shown = frame.width() * painter.transform().m11();
    const bool onScreen = painter.device()->devType() == QInternal::Image;
    painter.drawImage(frame, pictures.draw(picture, static_cast<int>(std::lround(onScreen ? shown : printed))));
    painter.setPen(QPen(QColor(ruleColour), 0.5 * pointUnits));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frame);
}

void paintBadge(QPainter& painter, const QPointF& topRight, const ReportKey& badge)
{
    constexpr TextStyle style{.points = 8, .bold = true};
    const double width = style.widthOf(badge.label) + pointUnits;
    const QPointF left = topRight - QPointF(width, 0);
    PageText(badge.label, style, width).paint(painter, left);
    paintDot(painter, left + QPointF(-2.4 * millimetreUnits, style.lineHeight() / 2), badge.colour);
}

struct SetFact {
    PageText label;
    PageText value;
    std::optional<Colour> mark;
};

void paintFacts(QPainter& painter, QPointF corner, std::span<const SetFact> facts)
{
    for (const SetFact& fact : facts) {
        fact.label.paint(painter, corner);
        fact.value.paint(painter, corner + QPointF(factLabelWidth + (fact.mark ? gap : 0), 0));
        if (fact.mark) {
            paintDot(painter, corner + QPointF(factLabelWidth + millimetreUnits, factStyle.lineHeight() / 2),
                     *fact.mark);
        }
        corner.ry() += fact.value.height() + 2 * factPadding;
    }
}

} // namespace

void addPicture(PageFlow& flow, const ReportPicture& picture, ReportPictures& pictures)
{
    constexpr double width = bodyWidth;
    constexpr double height = width / ReportPicture::aspect;
    constexpr TextStyle captionStyle{.bold = true};
    constexpr double captionGap = 1.8 * millimetreUnits;
    flow.add(height + captionGap + captionStyle.lineHeight(),
             [=, &picture, &pictures](QPainter& painter, const QRectF& strip) {
                 const QRectF frame(strip.topLeft(), QSizeF(width, height));
                 paintFramed(painter, frame, picture, pictures);
                 const QRectF below(frame.left(), frame.bottom() + captionGap, width, captionStyle.lineHeight());
                 paintKeys(painter, below, picture.key);
                 PageText(picture.caption, captionStyle, width).paint(painter, below.topLeft(), Qt::AlignRight);
             });
}

void addStoryboard(PageFlow& flow, const ReportStoryboard& board, ReportPictures& pictures)
{
    constexpr std::size_t columns = 3;
    constexpr double width = (bodyWidth + gap) / columns - gap;
    constexpr double height = width / ReportPicture::aspect;
    flow.skip(gap);
    for (std::size_t first = 0; first < board.pictures.size(); first += columns) {
        const auto row = std::span(board.pictures).subspan(first, std::min(columns, board.pictures.size() - first));
        flow.add(height + factStyle.lineHeight() + 1.5 * gap, [=, &pictures](QPainter& painter, const QRectF& strip) {
            QRectF frame(strip.topLeft(), QSizeF(width, height));
            for (const ReportPicture& picture : row) {
                paintFramed(painter, frame, picture, pictures);
                PageText(picture.caption, factStyle, width).paint(painter, frame.bottomLeft() + QPointF(0, gap / 3));
                frame.translate(width + gap, 0);
            }
        });
    }
    flow.add(factStyle.lineHeight(),
             [&board](QPainter& painter, const QRectF& strip) { paintKeys(painter, strip, board.key); });
}

void addCard(PageFlow& flow, const ReportCard& card, ReportPictures& pictures)
{
    constexpr TextStyle numberStyle{8.5, accentColour, true};
    constexpr double padding = 1.2 * millimetreUnits;
    const double titleLeft = numberStyle.widthOf(card.label) + gap + padding;
    const PageText title(card.title, {.bold = true}, bodyWidth - titleLeft - 26 * millimetreUnits, 8);
    const double bandHeight = title.height() + 2 * padding;

    const double factsLeft = card.picture ? cardPictureWidth + 1.3 * gap : padding;
    std::vector<SetFact> facts;
    double factsHeight = 0;
    for (const ReportFact& fact : card.facts) {
        const double width = bodyWidth - factsLeft - factLabelWidth - (fact.mark ? gap : 0);
        facts.push_back({{fact.label, labelStyle, factLabelWidth}, {fact.value, factStyle, width, 4}, fact.mark});
        factsHeight += facts.back().value.height() + 2 * factPadding;
    }
    const QSizeF pictureSize(cardPictureWidth, card.picture ? cardPictureWidth / ReportPicture::aspect : 0);
    const double height = bandHeight + padding + std::max(factsHeight, pictureSize.height());

    flow.makeRoom(height + (card.comments.empty() ? 0 : 3 * factStyle.lineHeight()));
    flow.add(height, [=, &card, &pictures](QPainter& painter, const QRectF& strip) {
        painter.fillRect(QRectF(strip.topLeft(), QSizeF(bodyWidth, bandHeight)), QColor(tintColour));
        PageText(card.label, numberStyle, titleLeft).paint(painter, strip.topLeft() + QPointF(padding, padding));
        title.paint(painter, strip.topLeft() + QPointF(titleLeft, padding));
        if (card.badge) {
            paintBadge(painter, strip.topRight() + QPointF(-padding, padding), *card.badge);
        }
        const QPointF below = strip.topLeft() + QPointF(0, bandHeight + padding);
        if (card.picture) {
            paintFramed(painter, QRectF(below, pictureSize), *card.picture, pictures);
        }
        paintFacts(painter, below + QPointF(factsLeft, factPadding), facts);
    });
    for (const ReportFact& comment : card.comments) {
        flow.skip(padding);
        flow.makeRoom(2 * factStyle.lineHeight());
        flow.add(PageText(comment.label, {7, quietColour, true}, bodyWidth));
        flow.add(PageText(comment.value, factStyle, bodyWidth, mostLinesInAComment));
    }
}

} // namespace gantry
