#pragma once

#include "app/report/pdf/page_flow.h"
#include "app/report/report.h"
#include "core/base/progress.h"

namespace gantry {

/// Repeats the column titles on each page, and never splits a row.
void addTable(PageFlow& flow, const ReportTable& table, const Progress& progress);

} // namespace gantry
