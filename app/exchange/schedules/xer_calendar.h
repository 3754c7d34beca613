#pragma once

#include "app/exchange/schedules/calendar_set.h"

namespace gantry {

/// The week and exceptions in an XER calendar's clndr_data. Throws, with a cause alone, if they cannot be read.
CalendarDraft readXerCalendar(std::string_view data);

} // namespace gantry
