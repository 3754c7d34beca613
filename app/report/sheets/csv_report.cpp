#include "app/report/sheets/csv_report.h"

#include "app/exchange/schedules/cell_text.h"
#include "app/report/report_text.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry {
namespace {

std::string csvCell(const ReportCell& cell, const ReportTable::Column& column)
{
    if (const auto* number = std::get_if<double>(&cell.value)) {
        const bool percent = column.kind == CellKind::Percent;
        const double scale = std::pow(10, column.decimals);
        return fmt::format("{:.{}f}{}", std::round(*number * (percent ? 100 : 1) * scale) / scale + 0.0,
                           column.decimals, percent ? "%" : "");
    }
    const auto* text = std::get_if<std::string>(&cell.value);
    return text != nullptr ? csvTextCell(withoutControls(*text)) : cellText(cell, column);
}

} // namespace

std::string csvOf(const ReportTable& table)
{
    std::string text = "\uFEFF";
    const auto addRow = [&](const auto& cellAt) {
        for (std::size_t index = 0; index < table.columns.size(); ++index) {
            text.append(index > 0 ? "," : "").append(cellAt(index));
        }
        text += "\r\n";
    };
    addRow([&](std::size_t index) { return csvCell(table.columns[index].title, {}); });
    for (const ReportTable::Row& row : table.rows) {
        addRow([&](std::size_t index) { return csvCell(row.cells[index], table.columns[index]); });
    }
    return text;
}

} // namespace gantry
