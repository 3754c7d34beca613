#include "app/report/pdf/pdf_report.h"

#include "app/report/pdf/chart_layout.h"
#include "app/report/pdf/cover_layout.h"
#include "app/report/pdf/picture_layout.h"
#include "app/report/pdf/table_layout.h"
#include "app/report/report_text.h"
#include "core/base/error.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <fmt/format.h>

namespace gantry {
namespace {

constexpr QSizeF paperSize(210 * millimetreUnits, 297 * millimetreUnits);
constexpr double bodyWidth = PageFlow::body.width();
constexpr double blockGap = 4 * millimetreUnits;

/// For its heading and a card, or a fair part of anything else.
double roomFor(const ReportSection& section)
{
    const bool startsWithACard = !section.blocks.empty() && std::holds_alternative<ReportCard>(section.blocks.front());
    return section.runsOn ? (startsWithACard ? 100 : 55) * millimetreUnits : PageFlow::body.height();
}

void addSection(PageFlow& flow, const ReportSection& section, ReportPictures& pictures, const Progress& progress)
{
    flow.startSection(section.label + ": " + section.title + " (continued)", roomFor(section));
    flow.add(PageText(section.label, {9, accentColour, true}, bodyWidth));
    flow.add(PageText(section.title, {17, inkColour, true}, bodyWidth, 2));
    flow.add(PageText(section.subtitle, {8.5, quietColour}, bodyWidth, 3));
    for (const ReportBlock& block : section.blocks) {
        progress.throwIfCancelled();
        flow.skip(blockGap);
        if (const auto* picture = std::get_if<ReportPicture>(&block)) {
            addPicture(flow, *picture, pictures);
        } else if (const auto* board = std::get_if<ReportStoryboard>(&block)) {
            addStoryboard(flow, *board, pictures);
        } else if (const auto* table = std::get_if<ReportTable>(&block)) {
            addTable(flow, *table, progress);
        } else if (const auto* timeline = std::get_if<ReportTimeline>(&block)) {
            addTimeline(flow, *timeline);
        } else if (const auto* curves = std::get_if<ReportCurves>(&block)) {
            addCurves(flow, *curves);
        } else if (const auto* card = std::get_if<ReportCard>(&block)) {
            addCard(flow, *card, pictures);
        } else {
            flow.add(PageText(std::get<ReportParagraph>(block).text, {9}, bodyWidth, 40));
        }
    }
}

} // namespace

ReportPages::ReportPages(const Report& report, ReportPictures& pictures, const Progress& progress)
    : m_report(report), m_logo(logoImage(report.logo))
{
    progress.report("Laying out pages", 0);
    addCover(m_flow, report, m_logo, pictures);
    for (const ReportSection& section : report.sections) {
        addSection(m_flow, section, pictures, progress);
    }
}

void ReportPages::paint(int page, QPainter& painter) const
{
    m_flow.paintPage(page, painter);

    constexpr TextStyle style{7, quietColour};
    const QPointF corner = PageFlow::body.bottomLeft() + QPointF(0, 4 * millimetreUnits);
    paintRule(painter, corner, corner + QPointF(bodyWidth, 0));
    const QPointF top = corner + QPointF(0, 1.5 * millimetreUnits);
    PageText(joinedFacts({m_report.kind, m_report.title}, " · "), style, 0.68 * bodyWidth).paint(painter, top);
    PageText(joinedFacts({m_report.edition, fmt::format("Page {} of {}", page, count())}, " · "), style, bodyWidth)
        .paint(painter, top, Qt::AlignRight);
}

QImage ReportPages::image(int page, int widthPixels) const
{
    const double scale = widthPixels / paperSize.width();
    QImage image((paperSize * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(scale, scale);
    paint(page, painter);
    painter.end();
    return image;
}

QByteArray ReportPages::pdf(const Progress& progress) const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(pageUnitsPerInch);
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({});
    writer.setCreator("Gantry");
    writer.setTitle(QString::fromStdString(m_report.title + ": " + m_report.kind));
    QPainter painter;
    if (!painter.begin(&writer)) {
        throw Error({.cause = "Qt could not start a PDF"});
    }
    for (int page = 1; page <= count(); ++page) {
        progress.report(fmt::format("Page {} of {}", page, count()), static_cast<double>(page - 1) / count());
        if (page > 1) {
            writer.newPage();
        }
        paint(page, painter);
    }
    painter.end();
    return buffer.data();
}

} // namespace gantry
