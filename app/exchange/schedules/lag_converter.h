#pragma once

#include "core/schedule/source_schedule.h"
#include "core/schedule/working_time.h"

#include <map>

namespace gantry {

/// What the amount of a lag counts.
enum class LagBasis { WorkingHours, ElapsedHours, PercentOfWork, PercentOfElapsed };

/// Turns Microsoft Project's other kinds of lag into the working hours that have the same effect at the tasks' dates.
class LagConverter {
public:
    /// Refers to the schedule's tasks and calendars from then on.
    explicit LagConverter(const SourceSchedule& schedule) : m_schedule(schedule) {}

    /// Takes the amount from `written.lagHours`.
    double workingHours(const SourceDependency& written, LagBasis basis);

private:
    const WorkingTime& timeOf(const SourceTask& task);

    const SourceSchedule& m_schedule;
    WorkingTime m_ordinary;
    std::map<std::size_t, WorkingTime> m_times;
};

} // namespace gantry
