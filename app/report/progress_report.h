#pragma once

#include "app/report/report_options.h"
#include "app/report/report_pictures.h"

namespace gantry {

/// Planned against actual on the status date: the S-curve, each phase or group, the late tasks and the quantities.
/// What rests on a baseline or on actual dates that the schedule lacks is left out, and the cover says so. Throws if
/// there is no schedule, or the filter leaves no task in it.
Report progressReport(ReportPictures& pictures, const ReportOptions& options, const Progress& progress = {});

} // namespace gantry
