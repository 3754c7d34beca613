#pragma once

#include "app/report/report.h"

namespace gantry {

/// In UTF-8, with a byte order mark for Excel. Text that a spreadsheet would run or change has an apostrophe in front.
std::string csvOf(const ReportTable& table);

} // namespace gantry
