#pragma once

#include "app/exchange/ifc/reader/step_file.h"
#include "core/base/site_time.h"

namespace gantry {

// These throw, naming the line of `owner`, if the value is there but cannot be read.

/// IFC4's "2027-03-01T08:00:00", or 2x3's IfcDateAndTime or IfcCalendarDate. A date alone gets `timeOfDay`, and a zone
/// is ignored.
std::optional<SiteTime> timeOf(const StepEntity& owner, const StepValue& value, std::chrono::seconds timeOfDay);

/// "08:00:00"
std::chrono::seconds clockOf(const StepEntity& owner, const StepValue& value);

/// Days are kept apart from hours, since the calendar says how long a working day is.
struct IfcDuration {
    double months = 0;
    double weeks = 0;
    double days = 0;
    double hours = 0;
};

/// "P2DT4H", with or without a minus sign.
IfcDuration durationOf(const StepEntity& owner, const StepValue& value);

} // namespace gantry
