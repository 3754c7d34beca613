#include "app/exchange/schedules/lag_converter.h"

#include "app/exchange/schedules/schedule_limits.h"

#include <cmath>

namespace gantry {

const WorkingTime& LagConverter::timeOf(const SourceTask& task)
{
    return task.calendar ? m_times.try_emplace(*task.calendar, m_schedule.calendars[*task.calendar]).first->second
                         : m_ordinary;
}

double LagConverter::workingHours(const SourceDependency& written, LagBasis basis)
{
    if (basis == LagBasis::WorkingHours || written.lagHours == 0) {
        return written.lagHours;
    }
    const auto inHours = [](std::chrono::seconds time) { return static_cast<double>(time.count()) / 3600; };
    const auto bounded = [](double hours) {
        return std::clamp(hours, -schedule_limits::lagHours, schedule_limits::lagHours);
    };
    const SourceTask& predecessor = m_schedule.tasks[written.predecessor];
    const WorkingTime& time = timeOf(predecessor);
    const Period period = predecessor.task.period();
    if (basis == LagBasis::PercentOfWork) {
        return bounded(inHours(time.between(period.start, period.finish)) * written.lagHours / 100);
    }
    const double elapsed = basis == LagBasis::ElapsedHours
                               ? written.lagHours
                               : inHours(period.finish - period.start) * written.lagHours / 100;
    const bool isFromStart = written.type == DependencyType::StartStart || written.type == DependencyType::StartFinish;
    const SiteTime from = isFromStart ? period.start : period.finish;
    return inHours(time.between(from, from + std::chrono::seconds(std::llround(bounded(elapsed) * 3600))));
}

} // namespace gantry
