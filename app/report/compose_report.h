#pragma once

#include "app/report/report_options.h"
#include "app/report/report_pictures.h"

namespace gantry {

/// The report of the kind asked for, of the scene that `pictures` draws.
Report composeReport(ReportPictures& pictures, const ReportOptions& options, const Progress& progress = {});

} // namespace gantry
