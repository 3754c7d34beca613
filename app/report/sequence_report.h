#pragma once

#include "app/report/report_options.h"
#include "app/report/report_pictures.h"

namespace gantry {

/// Of the scene that `pictures` draws: a cover, an overview of the phases, and a section for each. With no schedule
/// there is only the cover, and with no model there are no pictures. Throws if there is neither.
Report sequenceReport(ReportPictures& pictures, const ReportOptions& options, const Progress& progress = {});

} // namespace gantry
