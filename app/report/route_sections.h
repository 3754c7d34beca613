#pragma once

#include "app/report/report_options.h"
#include "app/report/report_pictures.h"
#include "core/analysis/test_run.h"

namespace gantry {

/// Each route with its keys, its crane and its least gap, as a section and as sheets. Nothing if there are no routes.
void addRouteSections(Report& report, ReportPictures& pictures, const TestRun& run, const ReportOptions& options,
                      const Progress& progress);

} // namespace gantry
