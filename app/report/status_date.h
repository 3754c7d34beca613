#pragma once

#include "app/report/report_options.h"
#include "core/project/project.h"

namespace gantry {

/// Up to when progress has been recorded: the latest of the schedules' data dates and the tasks' actual dates. None
/// if no task has started.
std::optional<SiteTime> recordedUntil(const Project& project);

/// What "now" is to a report: the date asked for, or else the last for which progress is recorded, or else the day of
/// issue if the schedule holds it, or else its start. The project must have tasks.
SiteTime statusDate(const Project& project, const ReportOptions& options);

} // namespace gantry
