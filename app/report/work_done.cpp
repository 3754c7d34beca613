#include "app/report/work_done.h"

#include "app/report/status_date.h"
#include "core/schedule/task_queries.h"
#include "core/schedule/variance.h"

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

double shareOf(const Period& period, SiteTime time, const WorkingTime& calendar)
{
    if (time >= period.finish || time <= period.start) {
        return time >= period.finish ? 1 : 0;
    }
    using Seconds = std::chrono::duration<double>;
    const Worked whole = calendar.between(period.start, period.finish);
    // A night's work on a day calendar takes no working time.
    return whole > Worked(0) ? Seconds(calendar.between(period.start, time)) / whole
                             : Seconds(time - period.start) / (period.finish - period.start);
}

Period plannedPeriod(const Task& task)
{
    return hasBaseline(task) ? Period{*task.baselineStart, *task.baselineFinish} : task.period();
}

bool isFinished(const Task& task)
{
    return hasFinished(task) || task.percentComplete >= 100;
}

bool isBegun(const Task& task)
{
    return hasStarted(task) || task.percentComplete > 0;
}

} // namespace

WorkDone::WorkDone(const Project& project) : m_calendars(project), m_recordedUntil(gantry::recordedUntil(project)) {}

double WorkDone::currentShare(const Task& task, SiteTime time) const
{
    const WorkingTime& calendar = m_calendars.of(task);
    if (!m_recordedUntil || isFinished(task)) {
        return shareOf(task.period(), time, calendar);
    }
    // What is left cannot be done before the records end, whatever the forecast says.
    const SiteTime recorded = *m_recordedUntil;
    double done = 0;
    if (isBegun(task)) {
        done = task.percentComplete ? *task.percentComplete / 100 : shareOf(task.period(), recorded, calendar);
    }
    if (time <= recorded) {
        return done * shareOf({std::min(task.start, recorded), recorded}, time, calendar);
    }
    return std::lerp(done, 1.0, shareOf({std::max(task.start, recorded), task.finish}, time, calendar));
}

WorkDone::Shares WorkDone::of(const Task& task, SiteTime time) const
{
    return {shareOf(plannedPeriod(task), time, m_calendars.of(task)), currentShare(task, time)};
}

WorkDone::Shares WorkDone::of(std::span<const Task* const> tasks, SiteTime time) const
{
    Shares sum;
    double total = 0;
    const bool onlySummaries = std::ranges::all_of(tasks, &Task::summary);
    for (const Task* task : tasks) {
        // Its tasks count for it.
        if (task->summary && !onlySummaries) {
            continue;
        }
        const Period planned = plannedPeriod(*task);
        // A second each, so that milestones alone are counted.
        const auto weight = static_cast<double>(
            std::max(m_calendars.of(*task).between(planned.start, planned.finish), Worked(1)).count());
        const Shares shares = of(*task, time);
        sum.planned += weight * shares.planned;
        sum.current += weight * shares.current;
        total += weight;
    }
    return total > 0 ? Shares{sum.planned / total, sum.current / total} : sum;
}

std::optional<double> WorkDone::workingDaysLate(const Task& task) const
{
    const std::optional<Worked> late = finishVariance(task, m_calendars);
    return late ? std::optional(m_calendars.of(task).daysIn(*late)) : std::nullopt;
}

bool WorkDone::isOverdue(const Task& task, SiteTime time) const
{
    if (!m_recordedUntil || isFinished(task)) {
        return false;
    }
    return (isBegun(task) ? task.finish : task.start) < std::min(time, *m_recordedUntil);
}

std::string WorkDone::stateOf(const Task& task, SiteTime time) const
{
    if (isOverdue(task, time)) {
        return isBegun(task) ? "Finish overdue" : "Start overdue";
    }
    if (task.finish <= time && (isFinished(task) || time > m_recordedUntil)) {
        return isFinished(task) ? "Finished" : "Due to be finished";
    }
    if (task.start <= time && (isBegun(task) || time > m_recordedUntil)) {
        return isBegun(task) ? "Under way" : "Due to be under way";
    }
    return "Not started";
}

} // namespace gantry
