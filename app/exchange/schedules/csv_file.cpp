#include "app/exchange/schedules/csv_file.h"

#include "app/exchange/schedules/csv_rows.h"
#include "app/exchange/schedules/schedule_limits.h"
#include "app/exchange/schedules/sheet_dates.h"
#include "app/exchange/schedules/text_file.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/project/name_pattern.h"

#include <algorithm>
#include <map>

namespace gantry {
namespace {

/// How many rows have the commonest number of cells above one, and that number.
std::pair<std::size_t, std::size_t> commonestWidth(const Sheet& rows)
{
    std::map<std::size_t, std::size_t> counts;
    std::pair<std::size_t, std::size_t> best;
    for (const SheetRow& row : rows) {
        if (row.width > 1) {
            best = std::max(best, {++counts[row.width], row.width});
        }
    }
    return best;
}

/// The one that Excel's "sep=" line names, else the one under which the header names most columns, else the one that
/// makes the rows most alike.
char separatorOf(std::string_view text, const ColumnMap& map)
{
    const std::string_view start = text.substr(text.starts_with('"') ? 1 : 0, 5);
    if (start.size() == 5 && foldCase(start).starts_with("sep=") && start[4] != '\n' && start[4] != '"' &&
        static_cast<unsigned char>(start[4]) < 0x80) {
        return start[4];
    }
    const auto merit = [&](char separator) {
        const Sheet rows = peekCsvRows(text, separator);
        const std::size_t recognised = ScheduleColumns(rows, map).recognised();
        return std::pair(recognised > 1 ? recognised : 0, commonestWidth(rows));
    };
    auto best = std::pair(merit(','), ',');
    for (const char separator : {';', '\t', '|'}) {
        if (const auto found = merit(separator); found > best.first) {
            best = {found, separator};
        }
    }
    return best.second;
}

} // namespace

CsvFile readCsvFile(const std::filesystem::path& file, const std::string& encoding, const ColumnMap& map,
                    const Progress& progress)
{
    const std::string text = readTextFile(file, encoding, schedule_limits::tableMegabytes);
    if (const auto zero = std::ranges::find(text, '\0'); zero != text.end()) {
        throw Error({.place = "line " + std::to_string(std::count(text.begin(), zero, '\n') + 1),
                     .cause = "holds a zero byte, so this is not a text file; save the table as CSV, or give "
                              "--encoding if it is UTF-16"});
    }
    if (trimmed(text).empty()) {
        throw Error({.cause = "the file is empty"});
    }
    const char separator = separatorOf(text, map);
    const std::string_view lastLine = std::string_view(text).substr(text.rfind('\n') + 1);
    return {readCsvRows(text, separator, progress),
            lastLine.find_first_not_of(std::string{separator, ' ', '\t'}) != std::string_view::npos};
}

void checkLastRowIsWhole(const Sheet& sheet, const ScheduleColumns& columns)
{
    const SheetRow& last = sheet.back();
    const auto first = std::ranges::upper_bound(sheet, columns.header().number, {}, &SheetRow::number);
    if (first == sheet.end()) {
        return;
    }
    const std::span<const SheetRow> above(first, sheet.end() - 1);
    const std::size_t end = last.width - 1;
    const auto isTask = [&](const SheetRow& row) { return !columns.cell(row, Column::Start).empty(); };
    const bool lacksCells =
        last.width < columns.header().width &&
        std::ranges::none_of(
            above, [&](const SheetRow& row) { return isTask(row) && row.width < columns.header().width; });
    const std::string_view value = last.cell(end);
    const auto endsRow = [&](Column column) { return columns.position(column) == end; };
    const auto isOneLonger = [&](const SheetRow& row) { return row.cell(end).size() == value.size() + 1; };
    const bool lacksDigit = value.size() > 2 && value[value.size() - 2] == '-' && above.size() > 1 &&
                            std::ranges::any_of(SheetDates::dateColumns, endsRow) &&
                            std::ranges::all_of(above, isOneLonger);
    if (lacksCells || lacksDigit) {
        throw Error({.place = last.place(),
                     .cause = "the file ends in the middle of this row, after " + quotedValue(last.cells.back()) +
                              "; save or copy it again, or add a line break if the row is complete"});
    }
}

} // namespace gantry
