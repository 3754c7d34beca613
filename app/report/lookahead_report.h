#pragma once

#include "app/report/report_options.h"
#include "app/report/report_pictures.h"

namespace gantry {

/// The weeks from the Monday of the status date: a bar chart of them all, and for each a picture and what starts,
/// goes on and finishes. Throws if there is no schedule, or the filter leaves no task in it.
Report lookaheadReport(ReportPictures& pictures, const ReportOptions& options, const Progress& progress = {});

} // namespace gantry
