#pragma once

#include "app/report/report_pictures.h"

namespace gantry {

/// When each route is clear, least float first, as a section and a sheet. Nothing if there are no routes.
void addAccessSection(Report& report, ReportPictures& pictures, double toleranceMetres, const Progress& progress);

} // namespace gantry
