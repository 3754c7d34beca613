#include "app/report/status_date.h"

#include "core/schedule/task_queries.h"

namespace gantry {

std::optional<SiteTime> recordedUntil(const Project& project)
{
    std::optional<SiteTime> dataDate;
    for (const Schedule& schedule : project.table<Schedule>()) {
        dataDate = std::max(dataDate, schedule.dataDate);
    }
    std::optional<SiteTime> latest;
    for (const Task& task : project.tasks()) {
        const bool begun = !task.summary && task.percentComplete > 0;
        latest = std::max({latest, task.actualStart, task.actualFinish, begun ? std::optional(task.start) : latest});
    }
    return latest ? std::max(latest, dataDate) : std::nullopt;
}

SiteTime statusDate(const Project& project, const ReportOptions& options)
{
    if (const std::optional<SiteTime> known = options.time ? options.time : recordedUntil(project)) {
        return *known;
    }
    const Period period = *schedulePeriod(project);
    const SiteTime today = std::chrono::floor<std::chrono::days>(options.origin.issued.value_or(period.start)) + noon;
    return period.contains(today) ? today : period.start;
}

} // namespace gantry
