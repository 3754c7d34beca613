#pragma once

#include "core/project/project.h"

namespace gantry {

/// One chapter of the build.
struct Phase {
    std::string code; ///< Of the task that it stands for, if any.
    std::string name;
    Period period;
    std::vector<const Task*>
        tasks; ///< In the schedule's order, with the summaries below its own, and its own if that has objects.
};

/// The top-level summary tasks, or those below them where there is only one. A flat schedule gives a phase for each
/// task if it has few, and is otherwise cut into equal periods. The tasks point into `project`.
std::vector<Phase> phasesOf(const Project& project);

} // namespace gantry
