#pragma once

#include "app/report/pdf/page_flow.h"

namespace gantry {

/// Repeats the axis on each page.
void addTimeline(PageFlow& flow, const ReportTimeline& timeline);

void addCurves(PageFlow& flow, const ReportCurves& chart);

} // namespace gantry
