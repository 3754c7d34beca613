#pragma once

#include "app/exchange/schedules/sheet.h"

#include <array>
#include <optional>

namespace gantry {

enum class Column {
    Name,
    Id,
    Start,
    Finish,
    ActualStart,
    ActualFinish,
    BaselineStart,
    BaselineFinish,
    Type,
    Objects,
    Parent,
    Predecessors,
};

/// Which column of a schedule table means what.
class ScheduleColumns {
public:
    /// Takes as the header the row, near the top, that names most columns.
    explicit ScheduleColumns(const Sheet& sheet);

    /// How many columns have a meaning.
    std::size_t recognised() const;

    /// Throws, saying what to rename, unless the columns can make tasks.
    void check() const;

    const SheetRow& header() const { return m_header; }
    std::optional<std::size_t> position(Column column) const { return m_positions[static_cast<std::size_t>(column)]; }
    bool hasMeaning(std::size_t position) const;

    /// Empty if there is no such column.
    std::string_view cell(const SheetRow& row, Column column) const;

    /// "row 4, column 'Start'"
    std::string place(const SheetRow& row, Column column) const;
    std::string place(const SheetRow& row, std::size_t position) const;

    /// The header's text, or "column 7" where it is empty.
    std::string title(std::size_t position) const;

private:
    explicit ScheduleColumns(SheetRow header);

    SheetRow m_header;
    std::array<std::optional<std::size_t>, static_cast<std::size_t>(Column::Predecessors) + 1> m_positions;
};

} // namespace gantry
