#pragma once

#include "app/report/report.h"
#include "core/project/project.h"

namespace gantry {

// How reports and BCF topics word a finding.

/// "Hard clash"
std::string kindText(FindingKind kind);

/// "Pipe and Wall", or "Dome hits Scaffold".
std::string headlineOf(const Finding& finding);

/// "40 mm deep" or "30 mm apart". Empty for the kinds that have no measure.
std::string measureOf(const Finding& finding);

/// "A100 Pour base slab". Empty if there is no such task.
std::string taskText(const Project& project, TaskId task);

/// "X 12.500, Y -4.000, Z 0.250"
std::string placeText(const Vec3& point);

/// Its objects, kind, place, dates, tasks and assignee, as far as it has them.
std::vector<ReportFact> factsOf(const Project& project, const Finding& finding);

} // namespace gantry
