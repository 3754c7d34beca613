#pragma once

#include "app/report/report_pictures.h"

namespace gantry {

/// A workbook of the report's sheets, each with a filter and a frozen header, and last its title block. Errors have a
/// cause alone.
std::string xlsxOf(const Report& report, ReportPictures& pictures, const Progress& progress);

} // namespace gantry
