#include "app/exchange/schedules/xer_tables.h"

#include "app/exchange/schedules/cell_text.h"
#include "app/exchange/schedules/schedule_limits.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/name_pattern.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

[[noreturn]] void failAt(std::size_t line, std::string cause)
{
    throw Error({.place = "line " + std::to_string(line), .cause = std::move(cause)});
}

/// Takes at most `most` cells, and gives what is left.
std::string_view split(std::string_view text, std::size_t most, std::vector<std::string_view>& cells)
{
    cells.clear();
    std::size_t at = 0;
    while (at <= text.size() && cells.size() < most) {
        const std::size_t end = std::min(text.find('\t', at), text.size());
        cells.push_back(text.substr(at, end - at));
        at = end + 1;
    }
    return trimmed(text.substr(std::min(at, text.size())));
}

/// A spreadsheet that saves the file again puts quotes round some cells, and doubles those within.
bool isInQuotes(std::string_view cell)
{
    if (cell.size() < 3 || !cell.starts_with('"') || !cell.ends_with('"')) {
        return false;
    }
    std::string inner(cell.substr(1, cell.size() - 2));
    replaceAll(inner, "\"\"", "");
    return inner.find('"') == std::string::npos;
}

} // namespace

void XerRow::read(const XerTable::Line& line)
{
    m_line = line.number;
    if (const std::string_view rest = split(line.cells, m_table.fields.size(), m_cells); !rest.empty()) {
        failAt(m_line,
               fmt::format("has more cells than its table has fields, so {} is left over; export the file again",
                           quotedValue(rest)));
    }
}

std::string_view XerRow::operator[](std::string_view field) const
{
    const auto column = static_cast<std::size_t>(std::ranges::find(m_table.fields, field) - m_table.fields.begin());
    const std::string_view cell = column < m_cells.size() ? trimmed(m_cells[column]) : std::string_view();
    return isInQuotes(cell) ? cell.substr(1, cell.size() - 2) : cell;
}

std::string XerRow::text(std::string_view field) const
{
    std::string value((*this)[field]);
    if (value.size() > schedule_limits::valueBytes) {
        throw Error(
            {.place = place(field),
             .cause = "holds more than " + counted(schedule_limits::valueBytes, "byte") + ", which is the limit"});
    }
    replaceAll(value, "\"\"", "\"");
    replaceAll(value, "\x7F\x7F", "\n");
    return tidiedText(value);
}

std::optional<double> XerRow::number(std::string_view field) const
{
    const std::string_view cell = (*this)[field];
    const auto value = decimalIn(cell);
    if (!value && !cell.empty()) {
        throw Error({.place = place(field), .cause = quotedValue(cell) + " is not a number"});
    }
    return value;
}

std::string XerRow::place(std::string_view field) const
{
    return fmt::format("line {}, column '{}'", m_line, field);
}

XerTables::XerTables(std::string_view text, const Progress& progress) : m_progress(progress)
{
    if (!trimmed(text).starts_with("ERMHDR")) {
        failAt(1, "is not an XER file, which starts with ERMHDR; export the project from Primavera again");
    }
    XerTable* table = nullptr;
    std::size_t rows = 0;
    std::size_t number = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find('\n', at), text.size());
        const std::string_view line = text.substr(at, end - at);
        at = end + 1;
        if (++number % 16384 == 0) {
            progress.report("Reading the schedule", static_cast<double>(end) / static_cast<double>(text.size()));
        }
        const std::size_t tab = std::min(line.find('\t'), line.size());
        const std::string_view mark = trimmed(line.substr(0, tab));
        const std::string_view rest = line.substr(std::min(tab + 1, line.size()));
        if (mark == "%E") {
            if (text.find("\n%R\t", end) != std::string_view::npos) {
                failAt(number, "the file goes on after its end mark; import each export by itself");
            }
            return;
        }
        if (mark == "%T") {
            const auto [entry, isNew] = m_tables.try_emplace(trimmed(rest));
            if (!isNew) {
                failAt(number, "the table " + quotedValue(trimmed(rest)) + " comes twice; export the file again");
            }
            table = &entry->second;
        } else if (mark == "%F") {
            if (!table || !table->fields.empty()) {
                failAt(number, "lists fields, but no table's name comes before it; export the file again");
            }
            if (!split(trimmed(rest), schedule_limits::xerColumns, table->fields).empty()) {
                failAt(number,
                       "has more than " + counted(schedule_limits::xerColumns, "field") + ", which is the limit");
            }
            std::ranges::transform(table->fields, table->fields.begin(), trimmed);
        } else if (mark == "%R") {
            if (!table || table->fields.empty()) {
                failAt(number, "is a row, but no list of fields comes before it; export the file again");
            }
            table->lines.push_back({number, rest});
        } else if (table && !trimmed(line).empty()) {
            if (table->lines.empty() || (mark.size() == 2 && mark[0] == '%' && tab < line.size())) {
                failAt(number, quotedValue(line) + " is no table, list of fields or row; export the file again");
            }
            // Notes may hold line breaks.
            std::string_view& cells = table->lines.back().cells;
            cells = text.substr(0, end).substr(static_cast<std::size_t>(cells.data() - text.data()));
        }
        rows += mark == "%T" ? 100 : mark == "%R" ? 1 : 0;
        if (rows > schedule_limits::xerRows) {
            failAt(number,
                   "the file has more than " + counted(schedule_limits::xerRows, "row") + ", which is the limit");
        }
    }
    failAt(number, "the file ends without its end mark, %E, so it is cut short; export or copy it again");
}

const XerTable& XerTables::table(std::string_view name) const
{
    static const XerTable none;
    const auto found = m_tables.find(name);
    return found == m_tables.end() ? none : found->second;
}

void XerTables::forEachRow(std::string_view name, const std::function<void(const XerRow&)>& visit) const
{
    const XerTable& rows = table(name);
    XerRow row(rows);
    for (const XerTable::Line& line : rows.lines) {
        m_progress.throwIfCancelled();
        row.read(line);
        visit(row);
    }
}

} // namespace gantry
