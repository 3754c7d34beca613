#pragma once

#include "core/project/project.h"

namespace gantry {

struct TaskMove {
    TaskId task;
    Period before;
    Period after;
};

/// The tasks, other than summaries, that are in both with different dates, in order of their new starts.
std::vector<TaskMove> movedTasks(const Project& before, const Project& after);

/// What someone should know of the edit that made `after`: dependencies that it breaks, routes that it cuts short,
/// sub-tasks that it leaves outside their parents, and what the next refresh will undo.
std::vector<std::string> scheduleWarnings(const Project& before, const Project& after);

} // namespace gantry
