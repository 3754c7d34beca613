#pragma once

#include "app/exchange/schedules/date_survey.h"
#include "app/exchange/schedules/schedule_columns.h"

namespace gantry {

/// The dates in the cells of a schedule table.
class SheetDates {
public:
    /// Refers to the columns, and to each row that is added, from then on.
    SheetDates(const ScheduleColumns& columns, bool countsFrom1904);

    /// Throws, naming the cell, at a value that is no date.
    void add(const SheetRow& row);

    /// To be settled after the last row is added.
    DateSurvey& survey() { return m_survey; }

    /// None for an empty cell.
    std::optional<SiteTime> at(const SheetRow& row, Column column) const;
    bool isMarkedActual(const SheetRow& row, Column column) const;
    bool hasClock(const SheetRow& row, Column column) const;

    /// Those of a task.
    static constexpr std::array dateColumns{Column::Start,        Column::Finish,        Column::ActualStart,
                                            Column::ActualFinish, Column::BaselineStart, Column::BaselineFinish};

private:
    std::optional<std::chrono::seconds> clockOf(const SheetRow& row, Column column, const WrittenTime& time) const;

    const ScheduleColumns& m_columns;
    bool m_countsFrom1904;
    DateSurvey m_survey;

    // The columns Start Time and Finish Time, where they stand beside those of the dates.
    std::optional<std::size_t> m_startClocks;
    std::optional<std::size_t> m_finishClocks;
};

} // namespace gantry
