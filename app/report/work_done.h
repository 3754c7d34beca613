#pragma once

#include "core/schedule/working_time.h"

namespace gantry {

/// How much of a task, or of several, is done by a time. A task advances evenly through its working time, and counts
/// for its baseline duration, or with none, its current one.
class WorkDone {
public:
    struct Shares {
        double planned = 0; ///< By the baseline. A task that has none goes by its current dates.
        double current = 0; ///< By what has been recorded, and after that by the forecast.
    };

    explicit WorkDone(const Project& project);

    /// None if no task has started.
    std::optional<SiteTime> recordedUntil() const { return m_recordedUntil; }

    Shares of(const Task& task, SiteTime time) const;
    Shares of(std::span<const Task* const> tasks, SiteTime time) const;

    /// How much later than its baseline it finishes. None with no baseline.
    std::optional<double> workingDaysLate(const Task& task) const;

    /// "Finished", "Under way" or "Not started" or, where a date has passed with nothing recorded, "Start overdue" or
    /// "Finish overdue".
    std::string stateOf(const Task& task, SiteTime time) const;
    bool isOverdue(const Task& task, SiteTime time) const;

private:
    double currentShare(const Task& task, SiteTime time) const;

    WorkingTimes m_calendars;
    std::optional<SiteTime> m_recordedUntil;
};

} // namespace gantry
