#include "app/report/pdf/table_layout.h"

#include "app/render/legend.h"

#include <QPainter>

namespace gantry {
namespace {

constexpr double markWidth = 4.5 * millimetreUnits;
constexpr double columnGap = 3.5 * millimetreUnits;
constexpr double rowPadding = 0.55 * millimetreUnits;
constexpr double indentWidth = 3 * millimetreUnits;
constexpr double widestFixedColumn = 36 * millimetreUnits;
constexpr int deepestIndent = 6;
constexpr int mostLinesInACell = 4;

constexpr TextStyle titleStyle{8, 0xffffff, true};

TextStyle styleOf(const ReportTable::Row& row)
{
    return {.points = 8, .bold = row.heading};
}

struct Cell {
    PageText text;
    double left;
    Qt::Alignment alignment;
};

struct SetRow {
    std::vector<Cell> cells;
    double height = 0;
    std::optional<QRgb> fill;
    std::optional<Colour> mark;

    void operator()(QPainter& painter, const QRectF& strip) const
    {
        if (fill) {
            painter.fillRect(strip, QColor(*fill));
        }
        paintRule(painter, strip.bottomLeft(), strip.bottomRight());
        if (mark) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(toQColor(*mark));
            const QPointF centre(markWidth / 2, rowPadding + titleStyle.lineHeight() / 2);
            painter.drawEllipse(strip.topLeft() + centre, millimetreUnits, millimetreUnits);
        }
        for (const Cell& cell : cells) {
            cell.text.paint(painter, strip.topLeft() + QPointF(cell.left, rowPadding), cell.alignment);
        }
    }
};

std::vector<double> columnWidths(const ReportTable& table)
{
    std::vector<double> widths(table.columns.size());
    double spare = PageFlow::body.width() - markWidth - columnGap * (static_cast<double>(widths.size()) - 0.5);
    for (std::size_t column = 0; column < widths.size(); ++column) {
        if (!table.columns[column].stretches) {
            double widest = titleStyle.widthOf(table.columns[column].title);
            for (const ReportTable::Row& row : table.rows) {
                widest = std::max(widest, styleOf(row).widthOf(row.cells[column]));
            }
            widths[column] = std::min(widest + pointUnits, widestFixedColumn);
            spare -= widths[column];
        }
    }
    const auto stretching = static_cast<double>(std::ranges::count(widths, 0.0));
    std::ranges::replace(widths, 0.0, spare / std::max(stretching, 1.0));
    return widths;
}

SetRow setRow(const ReportTable& table, const std::vector<double>& widths, const ReportTable::Row& row,
              const TextStyle& style)
{
    SetRow set{.fill = row.heading ? std::optional(tintColour) : std::nullopt, .mark = row.mark};
    double left = markWidth;
    for (std::size_t index = 0; index < widths.size(); ++index) {
        const ReportTable::Column& column = table.columns[index];
        const double indent = column.stretches ? indentWidth * std::min(row.level, deepestIndent) : 0;
        set.cells.push_back({PageText(row.cells[index], style, widths[index] - indent, mostLinesInACell), left + indent,
                             column.numeric ? Qt::AlignRight : Qt::AlignLeft});
        set.height = std::max(set.height, set.cells.back().text.height() + 2 * rowPadding);
        left += widths[index] + columnGap;
    }
    return set;
}

} // namespace

void addTable(PageFlow& flow, const ReportTable& table, const Progress& progress)
{
    const std::vector<double> widths = columnWidths(table);
    ReportTable::Row titles;
    for (const ReportTable::Column& column : table.columns) {
        titles.cells.push_back(column.title);
    }
    SetRow header = setRow(table, widths, titles, titleStyle);
    header.fill = accentColour;

    const PageText meaning(table.markMeaning, {7, quietColour}, PageFlow::body.width());
    const double meaningHeight = table.markMeaning.empty() ? 0 : rowPadding + meaning.height();
    for (const ReportTable::Row& row : table.rows) {
        progress.throwIfCancelled();
        const SetRow set = setRow(table, widths, row, styleOf(row));
        const bool first = &row == &table.rows.front();
        // A heading keeps a row below it, and the last three rows keep together with the note.
        const auto rowsBelow = static_cast<double>(&table.rows.back() - &row);
        const double kept = rowsBelow < 3 ? rowsBelow * header.height + meaningHeight : row.heading ? header.height : 0;
        if (flow.makeRoom((first ? header.height : 0) + set.height + kept) || first) {
            flow.add(header.height, header);
        }
        flow.add(set.height, set);
    }
    if (!table.markMeaning.empty()) {
        flow.skip(rowPadding);
        flow.add(meaning);
    }
}

} // namespace gantry
