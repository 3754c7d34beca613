#pragma once

#include "app/report/report_pictures.h"

namespace gantry {

/// One file that holds its pictures and styles, runs no script and fetches nothing.
std::string htmlOf(const Report& report, ReportPictures& pictures, const Progress& progress);

} // namespace gantry
