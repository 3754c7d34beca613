#include "app/exchange/schedules/csv_schedule.h"

#include "app/exchange/input_file.h"
#include "app/exchange/schedules/csv_rows.h"
#include "app/exchange/schedules/sheet_dates.h"
#include "app/exchange/schedules/sheet_schedule.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/project/name_pattern.h"

#include <algorithm>

namespace gantry {
namespace {

constexpr std::uint64_t largestFileMegabytes = 200;

std::string readText(const std::filesystem::path& file, const std::string& encoding)
{
    std::string text = decodeText(readFileWhole(file, largestFileMegabytes), encoding);
    if (text.starts_with("PK\3\4")) {
        throw Error({.cause = "is a workbook or an archive, whatever its name says; save the sheet as CSV"});
    }
    // DOS programs end a file with Ctrl+Z.
    if (text.ends_with('\x1A')) {
        text.pop_back();
    }
    // One kind of line end, and no no-break spaces, which look like spaces but would not match them.
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        const bool isCrLf = byte == '\r' && text[at + 1] == '\n';
        const bool isNoBreakSpace = byte == '\xC2' && text[at + 1] == '\xA0';
        text[kept++] = byte == '\r' ? '\n' : isNoBreakSpace ? ' ' : byte;
        at += isCrLf || isNoBreakSpace ? 1 : 0;
    }
    text.resize(kept);
    if (const auto zero = std::ranges::find(text, '\0'); zero != text.end()) {
        throw Error({.place = "line " + std::to_string(std::count(text.begin(), zero, '\n') + 1),
                     .cause = "holds a zero byte, so this is not a text file; save the table as CSV, or give "
                              "--encoding if it is UTF-16"});
    }
    return text;
}

/// The one that Excel's "sep=" line names, else the one under which the header names most columns.
char separatorOf(std::string_view text)
{
    const std::string_view start = text.substr(text.starts_with('"') ? 1 : 0, 5);
    if (start.size() == 5 && foldCase(start).starts_with("sep=") && start[4] != '\n' && start[4] != '"' &&
        static_cast<unsigned char>(start[4]) < 0x80) {
        return start[4];
    }
    return std::ranges::max({',', ';', '\t', '|'}, {},
                            [&](char separator) { return ScheduleColumns(peekCsvRows(text, separator)).recognised(); });
}

/// For a file whose last line has no line end. That is common, so the row must also differ from those above it: in
/// having fewer cells than any, or in ending with a date that lacks its last digit.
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

} // namespace

SourceSchedule readCsvSchedule(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress)
{
    const std::string text = readText(file, options.encoding);
    if (trimmed(text).empty()) {
        throw Error({.cause = "the file is empty"});
    }
    const char separator = separatorOf(text);
    Sheet sheet = readCsvRows(text, separator, progress.part(0, 0.4));
    const ScheduleColumns columns(sheet);
    columns.check();
    const std::string_view lastLine = std::string_view(text).substr(text.rfind('\n') + 1);
    if (lastLine.find_first_not_of(std::string{separator, ' ', '\t'}) != std::string_view::npos) {
        checkLastRowIsWhole(sheet, columns);
    }
    return scheduleFromSheet(std::move(sheet), columns, options, progress.part(0.4, 1));
}

} // namespace gantry
