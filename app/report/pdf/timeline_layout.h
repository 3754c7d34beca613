#pragma once

#include "app/report/pdf/page_flow.h"
#include "app/report/report.h"

namespace gantry {

/// Repeats the axis on each page. `pageOf` gives a section's page, and is called only when the pages are painted.
void addTimeline(PageFlow& flow, const ReportTimeline& timeline, const std::function<int(std::size_t)>& pageOf);

} // namespace gantry
