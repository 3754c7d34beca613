#include "app/report/pdf/cover_layout.h"

#include "app/report/pdf/picture_layout.h"

#include <QPainter>

namespace gantry {
namespace {

constexpr double bodyWidth = PageFlow::body.width();
constexpr double gap = 3 * millimetreUnits;
constexpr double blockGap = 4 * millimetreUnits;

/// As large as fits, at the right of the area.
void paintLogo(QPainter& painter, const QRectF& area, const QImage& logo)
{
    if (!logo.isNull()) {
        const QSizeF size = QSizeF(logo.size()).scaled(area.size(), Qt::KeepAspectRatio);
        painter.save();
        painter.setRenderHint(QPainter::LosslessImageRendering);
        painter.drawImage(QRectF(area.topRight() - QPointF(size.width(), 0), size), logo);
        painter.restore();
    }
}

void addTitle(PageFlow& flow, const Report& report, const QImage& logo)
{
    flow.add(1.6 * millimetreUnits,
             [](QPainter& painter, const QRectF& strip) { painter.fillRect(strip, QColor(accentColour)); });
    flow.skip(1.5 * blockGap);
    constexpr QSizeF logoRoom(42 * millimetreUnits, 20 * millimetreUnits);
    flow.add(0, [=, &logo](QPainter& painter, const QRectF& strip) {
        paintLogo(painter, {strip.topRight() - QPointF(logoRoom.width(), 0), logoRoom}, logo);
    });
    const double width = logo.isNull() ? bodyWidth : bodyWidth - logoRoom.width() - gap;
    flow.add(PageText(report.kind, {13, accentColour, true}, width));
    flow.add(PageText(report.title, {22, inkColour, true}, width, 3));
    flow.add(PageText(report.subtitle.empty() ? report.edition : report.subtitle, {10, quietColour}, width));
}

void addFigures(PageFlow& flow, const std::vector<ReportFact>& figures)
{
    flow.add(16 * millimetreUnits, [&figures](QPainter& painter, const QRectF& strip) {
        const double width = (bodyWidth + gap) / static_cast<double>(figures.size()) - gap;
        QRectF card(strip.topLeft(), QSizeF(width, strip.height()));
        for (const ReportFact& figure : figures) {
            painter.fillRect(card, QColor(tintColour));
            PageText(figure.value, {14, accentColour, true}, width)
                .paint(painter, card.topLeft() + QPointF(0, 2.4 * millimetreUnits), Qt::AlignHCenter);
            PageText(figure.label, {8, quietColour}, width)
                .paint(painter, card.topLeft() + QPointF(0, 9.8 * millimetreUnits), Qt::AlignHCenter);
            card.translate(width + gap, 0);
        }
    });
}

/// Boxes that share the width, each with its label above its value.
void addBoxes(PageFlow& flow, std::span<const ReportFact> facts, int mostLines)
{
    constexpr double padding = 1.1 * millimetreUnits;
    constexpr TextStyle labelStyle{6, quietColour};
    const double width = bodyWidth / static_cast<double>(facts.size());
    std::vector<PageText> values;
    double height = 0;
    for (const ReportFact& fact : facts) {
        height = std::max(height, values.emplace_back(fact.value, TextStyle{8}, width - gap, mostLines).height());
    }
    flow.add(labelStyle.lineHeight() + height + 2 * padding, [=](QPainter& painter, const QRectF& strip) {
        QRectF box(strip.topLeft(), QSizeF(width, strip.height()));
        for (std::size_t index = 0; index < facts.size(); ++index) {
            painter.setPen(QPen(QColor(ruleColour), 0.6 * pointUnits));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(box);
            const QPointF corner = box.topLeft() + QPointF(gap / 2, padding);
            PageText(facts[index].label, labelStyle, width - gap).paint(painter, corner);
            values[index].paint(painter, corner + QPointF(0, labelStyle.lineHeight()));
            box.translate(width, 0);
        }
    });
}

void addTitleBlock(PageFlow& flow, const Report& report)
{
    constexpr std::size_t columns = 3;
    const std::span<const ReportFact> block = report.titleBlock;
    for (std::size_t first = 0; first < block.size(); first += columns) {
        addBoxes(flow, block.subspan(first, std::min(columns, block.size() - first)), 3);
    }
    for (const ReportFact& fact : report.facts) {
        addBoxes(flow, {&fact, 1}, 30);
    }
}

/// In two columns where that fits them on the cover, and otherwise on pages of their own.
void addContents(PageFlow& flow, const Report& report)
{
    constexpr TextStyle style{8};
    constexpr double rowHeight = 4.8 * millimetreUnits;
    constexpr double pageWidth = 10 * millimetreUnits;
    constexpr double width = bodyWidth / 2 - gap;
    const std::size_t count = report.sections.size();
    const std::size_t half = (count + 1) / 2;
    const bool paired = static_cast<double>(half + 1) * rowHeight + blockGap <= flow.roomLeft();
    const std::size_t rows = paired ? half : count;

    flow.skip(blockGap);
    flow.makeRoom(paired ? 0 : PageFlow::body.height());
    flow.add(rowHeight, [](QPainter& painter, const QRectF& strip) {
        PageText("Contents", {9, accentColour, true}, bodyWidth).paint(painter, strip.topLeft());
    });
    for (std::size_t row = 0; row < rows; ++row) {
        flow.add(rowHeight, [=, &flow, &report](QPainter& painter, const QRectF& strip) {
            QRectF entry(strip.topLeft(), QSizeF(paired ? width : bodyWidth, rowHeight));
            for (std::size_t index = row; index < count; index += rows) {
                const QPointF corner(entry.left(), entry.center().y() - style.lineHeight() / 2);
                PageText(report.sections[index].title, style, entry.width() - pageWidth).paint(painter, corner);
                PageText(std::to_string(flow.firstPageOf(index + 1)), style, entry.width())
                    .paint(painter, corner, Qt::AlignRight);
                paintRule(painter, entry.bottomLeft(), entry.bottomRight());
                entry.translate(width + 2 * gap, 0);
            }
        });
    }
}

} // namespace

void addCover(PageFlow& flow, const Report& report, const QImage& logo, ReportPictures& pictures)
{
    flow.startSection(report.title);
    addTitle(flow, report, logo);
    flow.skip(blockGap);
    if (report.coverPicture) {
        addPicture(flow, *report.coverPicture, pictures);
        flow.skip(blockGap);
    }
    addFigures(flow, report.figures);
    flow.skip(blockGap);
    addTitleBlock(flow, report);
    if (!report.sections.empty()) {
        addContents(flow, report);
    }
}

} // namespace gantry
