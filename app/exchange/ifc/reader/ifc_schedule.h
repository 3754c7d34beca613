#pragma once

#include "app/exchange/ifc/reader/task_outline.h"
#include "core/schedule/source_schedule.h"

namespace gantry {

/// Tasks for which no dates can be found are left out, with a warning, so it may have none.
SourceSchedule scheduleOf(const StepFile& file, const TaskOutline& outline);

/// Gives each task the dates of the baseline's task with its id, or else with its name.
void takeBaseline(SourceSchedule& schedule, const SourceSchedule& baseline);

} // namespace gantry
