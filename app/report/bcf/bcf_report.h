#pragma once

#include "app/report/finding_list.h"
#include "app/report/report_pictures.h"

namespace gantry {

/// A BCF 2.1 file with a topic for each finding. Errors have a cause alone.
std::string bcfOf(const FindingList& list, const ReportOptions& options, ReportPictures& pictures,
                  const Progress& progress);

} // namespace gantry
