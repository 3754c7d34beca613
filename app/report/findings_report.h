#pragma once

#include "app/report/report_options.h"
#include "app/report/report_pictures.h"

namespace gantry {

/// Of findingsToReport: a summary, then a card for each. A rehearsal's also tells of routes, access and egress.
Report findingsReport(ReportPictures& pictures, const ReportOptions& options, const Progress& progress = {});

} // namespace gantry
