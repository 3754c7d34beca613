#pragma once

#include "app/exchange/ifc/reader/step_file.h"
#include "core/project/schedule_records.h"

namespace gantry {

/// An IfcWorkCalendar, with its recurring exceptions written out over that period and a year to either side.
Calendar calendarOf(const StepEntity& calendar, const Period& period);

} // namespace gantry
