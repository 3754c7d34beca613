#pragma once

#include "app/exchange/read_options.h"
#include "app/exchange/schedules/schedule_columns.h"
#include "core/base/progress.h"
#include "core/schedule/source_schedule.h"

namespace gantry {

/// Makes tasks of rows from below the header. Errors and warnings name the row and column, but not the file.
SourceSchedule scheduleFromRows(const std::vector<const SheetRow*>& rows, const ScheduleColumns& columns,
                                bool countsFrom1904, const ReadOptions& options, const Progress& progress);

/// In a name column, a task that has no name. An empty cell would name it by its id.
inline constexpr std::string_view noName = "'";

} // namespace gantry
