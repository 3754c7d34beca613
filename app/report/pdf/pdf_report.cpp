#include "app/report/pdf/pdf_report.h"

#include "app/render/legend.h"
#include "app/report/pdf/table_layout.h"
#include "app/report/pdf/timeline_layout.h"
#include "core/base/error.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <fmt/core.h>

namespace gantry {
namespace {

constexpr double bodyWidth = PageFlow::body.width();
constexpr double blockGap = 5 * millimetreUnits;

/// 234 dots an inch.
constexpr int picturePixels = 1600;

void paintFramed(QPainter& painter, const QRectF& frame, const QImage& image)
{
    painter.drawImage(frame, image);
    painter.setPen(QPen(QColor(ruleColour), 0.5 * pointUnits));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frame);
}

void paintKey(QPainter& painter, const QRectF& strip)
{
    painter.setFont(TextStyle().font());
    paintLegendRow(painter, strip, 7.5 * pointUnits);
}

void addPicture(PageFlow& flow, const ReportPicture& picture, ReportPictures& pictures)
{
    constexpr double height = bodyWidth / ReportPicture::aspect;
    constexpr TextStyle captionStyle{.bold = true};
    constexpr double captionGap = 1.8 * millimetreUnits;
    flow.add(height + captionGap + captionStyle.lineHeight(),
             [=, &picture, &pictures](QPainter& painter, const QRectF& strip) {
                 const QRectF frame(strip.topLeft(), QSizeF(bodyWidth, height));
                 paintFramed(painter, frame, pictures.draw(picture, picturePixels));

                 const QRectF below(frame.left(), frame.bottom() + captionGap, bodyWidth, captionStyle.lineHeight());
                 if (picture.time != endOfTime) {
                     paintKey(painter, below);
                 }
                 PageText(picture.caption, captionStyle, bodyWidth).paint(painter, below.topLeft(), Qt::AlignRight);
             });
}

void addStoryboard(PageFlow& flow, const ReportStoryboard& board, ReportPictures& pictures)
{
    constexpr std::size_t columns = 3;
    constexpr double gap = 3 * millimetreUnits;
    constexpr double width = (bodyWidth + gap) / columns - gap;
    constexpr double height = width / ReportPicture::aspect;
    constexpr TextStyle captionStyle{7.5};
    flow.skip(blockGap);
    for (std::size_t first = 0; first < board.pictures.size(); first += columns) {
        const auto row = std::span(board.pictures).subspan(first, std::min(columns, board.pictures.size() - first));
        flow.add(height + captionStyle.lineHeight() + 1.5 * gap, [=, &pictures](QPainter& painter,
                                                                                const QRectF& strip) {
            QRectF frame(strip.topLeft(), QSizeF(width, height));
            for (const ReportPicture& picture : row) {
                paintFramed(painter, frame, pictures.draw(picture, picturePixels * 2 / 5));
                PageText(picture.caption, captionStyle, width).paint(painter, frame.bottomLeft() + QPointF(0, gap / 3));
                frame.translate(width + gap, 0);
            }
        });
    }
    flow.add(captionStyle.lineHeight(), paintKey);
}

void addFigures(PageFlow& flow, const std::vector<ReportFact>& figures)
{
    flow.add(20 * millimetreUnits, [&figures](QPainter& painter, const QRectF& strip) {
        constexpr double gap = 3 * millimetreUnits;
        const double width = (bodyWidth + gap) / static_cast<double>(figures.size()) - gap;
        QRectF card(strip.topLeft(), QSizeF(width, strip.height()));
        for (const ReportFact& figure : figures) {
            painter.fillRect(card, QColor(tintColour));
            PageText(figure.value, {16, accentColour, true}, width)
                .paint(painter, card.topLeft() + QPointF(0, 3.6 * millimetreUnits), Qt::AlignHCenter);
            PageText(figure.label, {.colour = quietColour}, width)
                .paint(painter, card.topLeft() + QPointF(0, 12 * millimetreUnits), Qt::AlignHCenter);
            card.translate(width + gap, 0);
        }
    });
}

void addFact(PageFlow& flow, const ReportFact& fact)
{
    constexpr double labelWidth = 26 * millimetreUnits;
    constexpr double padding = 1.6 * millimetreUnits;
    const PageText label(fact.label, {9, quietColour}, labelWidth);
    const PageText value(fact.value, {9}, bodyWidth - labelWidth, 12);
    flow.add(value.height() + 2 * padding, [=](QPainter& painter, const QRectF& strip) {
        label.paint(painter, strip.topLeft() + QPointF(0, padding));
        value.paint(painter, strip.topLeft() + QPointF(labelWidth, padding));
        paintRule(painter, strip.bottomLeft(), strip.bottomRight());
    });
}

void addCover(PageFlow& flow, const Report& report, ReportPictures& pictures)
{
    flow.startSection(report.title + " (continued)");
    flow.add(2 * millimetreUnits,
             [](QPainter& painter, const QRectF& strip) { painter.fillRect(strip, QColor(accentColour)); });
    flow.skip(2 * blockGap);
    flow.add(PageText(report.kind, {13, accentColour, true}, bodyWidth));
    flow.skip(millimetreUnits);
    flow.add(PageText(report.title, {24, inkColour, true}, bodyWidth, 3));
    flow.add(PageText(report.edition, {10, quietColour}, bodyWidth));
    flow.skip(1.5 * blockGap);
    if (report.coverPicture) {
        addPicture(flow, *report.coverPicture, pictures);
        flow.skip(blockGap);
    }
    addFigures(flow, report.figures);
    flow.skip(blockGap);
    for (const ReportFact& fact : report.facts) {
        addFact(flow, fact);
    }
}

void addSection(PageFlow& flow, const ReportSection& section, ReportPictures& pictures, const Progress& progress)
{
    flow.startSection(section.label + " (continued): " + section.title);
    flow.add(PageText(section.label, {9, accentColour, true}, bodyWidth));
    flow.add(PageText(section.title, {17, inkColour, true}, bodyWidth, 2));
    flow.add(PageText(section.subtitle, {9, quietColour}, bodyWidth));
    for (const ReportBlock& block : section.blocks) {
        flow.skip(blockGap);
        if (const auto* picture = std::get_if<ReportPicture>(&block)) {
            addPicture(flow, *picture, pictures);
        } else if (const auto* board = std::get_if<ReportStoryboard>(&block)) {
            addStoryboard(flow, *board, pictures);
        } else if (const auto* table = std::get_if<ReportTable>(&block)) {
            addTable(flow, *table, progress);
        } else {
            // To the flow, the cover is the first section.
            addTimeline(flow, std::get<ReportTimeline>(block),
                        [&flow](std::size_t index) { return flow.firstPageOf(index + 1); });
        }
    }
}

void paintFooter(QPainter& painter, const Report& report, int page, int pages)
{
    constexpr TextStyle style{7, quietColour};
    const QPointF corner = PageFlow::body.bottomLeft() + QPointF(0, 4 * millimetreUnits);
    paintRule(painter, corner, corner + QPointF(bodyWidth, 0));
    const QPointF top = corner + QPointF(0, 1.5 * millimetreUnits);
    const std::string edition = report.edition.empty() ? "" : report.edition + " · ";
    PageText(report.title, style, bodyWidth / 2).paint(painter, top);
    PageText(fmt::format("{}Page {} of {}", edition, page, pages), style, bodyWidth)
        .paint(painter, top, Qt::AlignRight);
}

} // namespace

PdfReport pdfOf(const Report& report, ReportPictures& pictures, const Progress& progress)
{
    progress.report("Laying out pages", 0);
    PageFlow flow;
    addCover(flow, report, pictures);
    for (const ReportSection& section : report.sections) {
        addSection(flow, section, pictures, progress);
    }

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(pageUnitsPerInch);
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({});
    writer.setCreator("Gantry");
    writer.setTitle(QString::fromStdString(report.title + ": " + report.kind));
    QPainter painter;
    if (!painter.begin(&writer)) {
        throw Error({.cause = "Qt could not start a PDF"});
    }
    const int pages = flow.pageCount();
    for (int page = 1; page <= pages; ++page) {
        progress.report(fmt::format("Page {} of {}", page, pages), static_cast<double>(page - 1) / pages);
        if (page > 1) {
            writer.newPage();
        }
        flow.paintPage(page, painter);
        paintFooter(painter, report, page, pages);
    }
    painter.end();
    return {buffer.data(), pages};
}

} // namespace gantry
