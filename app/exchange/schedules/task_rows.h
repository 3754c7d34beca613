#pragma once

#include "app/exchange/schedules/sheet_dates.h"

namespace gantry {

/// The rows of a table that make one task.
struct TaskRows {
    const SheetRow* first = nullptr;
    std::vector<const SheetRow*> further; ///< For its other objects.
    std::string id;
    std::optional<std::size_t> parent; ///< As the outline shows it. The parent column is not read here.
};

/// Throws at a row with more cells than the header, as a cell with an unquoted separator causes.
void checkWidth(const SheetRow& row, const ScheduleColumns& columns);

/// Joins the rows of one task, follows the outline, and leaves out headings and notes with a warning. Throws where the
/// rows of a task disagree.
std::vector<TaskRows> groupTaskRows(const std::vector<const SheetRow*>& rows, const ScheduleColumns& columns,
                                    const SheetDates& dates, std::vector<std::string>& warnings);

} // namespace gantry
