#pragma once

#include "core/project/schedule_records.h"

namespace gantry {

struct SourceTask {
    Task task;                         ///< With no id, schedule, parent, position or calendar.
    std::optional<std::size_t> parent; ///< Any entry of SourceSchedule::tasks; there are no loops.
    std::vector<std::string> objectPatterns;
    std::optional<Period> planned;       ///< Where the file has dates besides the actual ones.
    std::optional<std::size_t> calendar; ///< An entry of SourceSchedule::calendars.
};

struct SourceDependency {
    std::size_t predecessor = 0;
    std::size_t successor = 0;
    DependencyType type = DependencyType::FinishStart;
    double lagHours = 0;
};

/// A schedule file as a reader hands it over: checked, in the file's order, and with indices in place of ids.
struct SourceSchedule {
    std::vector<SourceTask> tasks;
    std::vector<SourceDependency> dependencies;
    std::vector<Calendar> calendars; ///< With no id or schedule.
    std::optional<SiteTime> dataDate;
    std::vector<std::string> warnings;

    // A scheduling program's own export has none of these, and must not wipe out those that the project has.
    bool hasPatterns = true;
    bool hasKinds = true;
    bool hasGuids = false;
};

/// An entry of `tasks` that waits for itself through its predecessors, if any does.
std::optional<std::size_t> taskInALoop(const SourceSchedule& source);

} // namespace gantry
