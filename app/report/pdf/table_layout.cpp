#include "app/report/pdf/table_layout.h"

#include "app/report/report_text.h"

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
            paintDot(painter, strip.topLeft() + QPointF(markWidth / 2, rowPadding + titleStyle.lineHeight() / 2),
                     *mark);
        }
        for (const Cell& cell : cells) {
            cell.text.paint(painter, strip.topLeft() + QPointF(cell.left, rowPadding), cell.alignment);
        }
    }
};

bool spans(const ReportTable& table, const ReportTable::Row& row)
{
    return row.cells.size() < table.columns.size();
}

/// In a crowded table, a title of several words may take two lines.
double narrowestFor(const std::string& title, std::size_t columns)
{
    const std::size_t space = title.find(' ');
    return columns < 6 || space == std::string::npos || title.find(',') != std::string::npos
               ? titleStyle.widthOf(title)
               : std::max(titleStyle.widthOf(title.substr(0, space)), titleStyle.widthOf(title.substr(space)));
}

std::vector<double> columnWidths(const ReportTable& table)
{
    std::vector<double> widths(table.columns.size());
    double spare = PageFlow::body.width() - markWidth - columnGap * (static_cast<double>(widths.size()) - 0.5);
    for (std::size_t index = 0; index < widths.size(); ++index) {
        const ReportTable::Column& column = table.columns[index];
        if (column.kind == CellKind::LongText) {
            continue;
        }
        double widest = narrowestFor(column.title, widths.size());
        for (const ReportTable::Row& row : table.rows) {
            widest =
                spans(table, row) ? widest : std::max(widest, styleOf(row).widthOf(cellText(row.cells[index], column)));
        }
        widths[index] = std::min(widest + pointUnits, widestFixedColumn);
        spare -= widths[index];
    }
    const auto stretching = static_cast<double>(std::ranges::count(widths, 0.0));
    for (double& width : widths) {
        width += stretching == 0 ? spare / static_cast<double>(widths.size()) : width == 0 ? spare / stretching : 0;
    }
    return widths;
}

SetRow setRow(const ReportTable& table, const std::vector<double>& widths, const ReportTable::Row& row,
              const TextStyle& style)
{
    SetRow set{.fill = row.heading ? std::optional(tintColour) : std::nullopt, .mark = row.mark};
    double left = markWidth;
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
        const ReportTable::Column& column = table.columns[index];
        const double indent = column.kind == CellKind::LongText ? indentWidth * std::min(row.level, deepestIndent) : 0;
        const double width = spans(table, row) ? PageFlow::body.width() - 2 * markWidth : widths[index] - indent;
        set.cells.push_back({PageText(cellText(row.cells[index], column), style, width, mostLinesInACell),
                             left + indent, column.isNumeric() && !spans(table, row) ? Qt::AlignRight : Qt::AlignLeft});
        set.height = std::max(set.height, set.cells.back().text.height() + 2 * rowPadding);
        left += widths[index] + columnGap;
    }
    return set;
}

} // namespace

void addTable(PageFlow& flow, const ReportTable& table, const Progress& progress)
{
    if (!table.title.empty()) {
        flow.makeRoom(25 * millimetreUnits);
        flow.add(PageText(table.title, {11, inkColour, true}, PageFlow::body.width()));
        flow.skip(1.5 * millimetreUnits);
    }
    if (table.rows.empty()) {
        flow.add(PageText(table.note, {9}, PageFlow::body.width(), mostLinesInACell));
        return;
    }
    const std::vector<double> widths = columnWidths(table);
    ReportTable::Row titles;
    for (const ReportTable::Column& column : table.columns) {
        titles.cells.emplace_back(column.title);
    }
    SetRow header = setRow(table, widths, titles, titleStyle);
    header.fill = accentColour;

    const PageText note(table.note, {7, quietColour}, PageFlow::body.width(), mostLinesInACell);
    const double noteHeight = table.note.empty() ? 0 : rowPadding + note.height();
    for (const ReportTable::Row& row : table.rows) {
        progress.throwIfCancelled();
        const SetRow set = setRow(table, widths, row, styleOf(row));
        const bool first = &row == &table.rows.front();
        // A heading keeps a row below it, and the last three rows keep together with the note.
        const auto rowsBelow = static_cast<double>(&table.rows.back() - &row);
        const double kept = rowsBelow < 3 ? rowsBelow * header.height + noteHeight : row.heading ? header.height : 0;
        if (flow.makeRoom((first ? header.height : 0) + set.height + kept) || first) {
            flow.add(header.height, header);
        }
        flow.add(set.height, set);
    }
    if (!table.note.empty()) {
        flow.skip(rowPadding);
        flow.add(note);
    }
}

} // namespace gantry
