#pragma once

#include "app/exchange/schedules/column_names.h"
#include "app/exchange/schedules/sheet.h"
#include "core/base/error.h"

#include <array>
#include <set>
#include <span>

namespace gantry {

/// Which column of a schedule table means what.
class ScheduleColumns {
public:
    /// Takes as the header the row, near the top, that names most columns. `map` overrules the headings' own meanings.
    ScheduleColumns(const Sheet& sheet, const ColumnMap& map);

    /// How many columns have a meaning.
    std::size_t recognised() const;

    /// Why the columns cannot make tasks, and what to do about it.
    std::optional<ErrorFacts> fault(const std::string& encoding) const;

    /// Headings in the map that the table lacks.
    const std::vector<std::string>& unmatched() const { return m_unmatched; }

    const SheetRow& header() const { return m_header; }

    /// False for the header, what is above it, and the header again at the top of a printed page.
    bool isInBody(const SheetRow& row) const;

    std::optional<std::size_t> position(Column column) const { return m_positions[static_cast<std::size_t>(column)]; }
    Column meaning(std::size_t position) const;

    /// Empty if there is no such column.
    std::string_view cell(const SheetRow& row, Column column) const;

    /// "row 4, column 'Start'"
    std::string place(const SheetRow& row, Column column) const;
    std::string place(const SheetRow& row, std::size_t position) const;

    /// The header's text, with the column's number if that is empty or an earlier column has the same.
    std::string title(std::size_t position) const;

private:
    /// A loose heading counts only if the cells of `body` fit it.
    ScheduleColumns(SheetRow header, const ColumnMap& map, std::span<const SheetRow> body);

    void applyMap(const ColumnMap& map);
    void claim(Column column, std::size_t position);
    bool claimByKey(Column column, std::string_view key, std::span<const SheetRow> body, bool isLoose);

    SheetRow m_header;
    std::vector<std::string> m_headerAsWritten;
    std::vector<std::string> m_titles;
    std::vector<std::string> m_keys;
    std::set<std::string, std::less<>> m_distinctKeys;
    std::vector<std::optional<Column>> m_meanings;
    std::array<std::optional<std::size_t>, singleColumnCount> m_positions;
    std::vector<std::string> m_unmatched;
    std::string m_conflict;
};

} // namespace gantry
