#pragma once

#include "app/exchange/read_options.h"
#include "app/exchange/schedules/schedule_columns.h"
#include "core/base/progress.h"
#include "core/schedule/source_schedule.h"

namespace gantry {

/// Makes a task of each row below the header. Errors and warnings name the row and column, but not the file.
SourceSchedule scheduleFromSheet(Sheet sheet, const ScheduleColumns& columns, const ReadOptions& options,
                                 const Progress& progress);

} // namespace gantry
