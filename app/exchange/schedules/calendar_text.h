#pragma once

#include "app/exchange/schedules/calendar_set.h"

namespace gantry {

/// "Mon-Fri 08:00-12:00 13:00-17:00; Sat 08:00-12:00; 2027-12-24..2027-12-26 off"
std::string calendarAsText(const Calendar& calendar);

/// Days of the week that the text leaves out are days off. Throws, with a cause alone, at what it cannot read.
CalendarDraft readCalendarText(std::string_view text);

} // namespace gantry
