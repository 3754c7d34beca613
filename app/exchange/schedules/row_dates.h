#pragma once

#include "app/exchange/schedules/repeated_warning.h"
#include "app/exchange/schedules/task_rows.h"
#include "core/schedule/source_schedule.h"

namespace gantry {

/// Decides the dates of a table's tasks, and with them which are milestones.
class RowDates {
public:
    RowDates(const ScheduleColumns& columns, const SheetDates& dates) : m_columns(columns), m_dates(dates) {}

    /// `children` is the span of the tasks below it. Throws, naming the cell, if it has no dates or they run backwards.
    void assign(SourceTask& entry, const TaskRows& rows, const std::optional<Period>& children);

    void appendWarnings(std::vector<std::string>& warnings) const;

private:
    std::optional<SiteTime> timeOf(const TaskRows& rows, Column column);
    void checkOrder(const Task& task, const SheetRow& row, std::optional<SiteTime> start,
                    std::optional<SiteTime> finish, Column column) const;
    void followActualDate(SourceTask& entry, const SheetRow& row);
    void settleMilestone(SourceTask& entry, const SheetRow& row) const;

    const ScheduleColumns& m_columns;
    const SheetDates& m_dates;
    RepeatedWarning m_overtaken;
    RepeatedWarning m_differing;
    RepeatedWarning m_openEnded;
};

/// None for an empty cell. Throws, naming the cell, if it is neither yes nor no.
std::optional<bool> flagIn(const SheetRow& row, Column column, const ScheduleColumns& columns);

} // namespace gantry
