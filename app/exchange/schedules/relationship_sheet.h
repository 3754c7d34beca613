#pragma once

#include "app/exchange/schedules/sheet.h"
#include "core/schedule/source_schedule.h"

namespace gantry {

/// The sheet of dependencies in a workbook that Primavera exported.
inline constexpr std::string_view relationshipSheetName = "TASKPRED";

/// Its rows replace the schedule's dependencies, since the tasks' own sheet lists those without types or lags. Throws,
/// naming the row, at one that it cannot read.
void takeRelationships(const Sheet& sheet, SourceSchedule& schedule);

} // namespace gantry
