#pragma once

#include "app/exchange/schedules/schedule_columns.h"
#include "app/exchange/schedules/written_time.h"

#include <span>
#include <unordered_map>

namespace gantry {

/// The dates of a schedule table, read together, because only the whole file shows how they are meant.
class SheetDates {
public:
    /// Throws, naming the cell, at a value that is no date, and if the order of day and month stays open. Refers to the
    /// rows and columns from then on.
    SheetDates(std::span<const SheetRow> rows, const ScheduleColumns& columns, std::optional<DateOrder> given);

    /// None for an empty cell.
    std::optional<SiteTime> at(const SheetRow& row, Column column) const;
    bool isMarkedActual(const SheetRow& row, Column column) const;

    /// Set if the file contradicts the order that was given.
    const std::optional<std::string>& warning() const { return m_warning; }

    static constexpr std::array dateColumns{Column::Start,        Column::Finish,        Column::ActualStart,
                                            Column::ActualFinish, Column::BaselineStart, Column::BaselineFinish};

private:
    const WrittenTime* written(const SheetRow& row, Column column) const;

    const ScheduleColumns& m_columns;
    std::unordered_map<std::string_view, WrittenTime> m_byText;
    DateOrder m_order = DateOrder::DayFirst;
    bool m_hasClocks = false; ///< Programs write midnight after every date when they mean no time at all.
    std::optional<std::string> m_warning;
};

/// Empty, or what people and programs write for "none", such as NA or a dash.
bool meansNone(std::string_view text);

} // namespace gantry
