#pragma once

#include "core/project/project.h"

namespace gantry {

/// From the first start to the last finish. None if there are no tasks.
std::optional<Period> schedulePeriod(const Project& project);

/// As the schedules list them, the master schedule first, and each task after its parent.
std::vector<const Task*> tasksInOrder(const Project& project);

/// The task with that id, in any letter case, preferring the master schedule. Throws if there is none.
const Task& taskWithCode(const Project& project, std::string_view code);

/// A copy in which baseline dates drive the model. A task with no baseline keeps its dates. Throws if none has one.
Project atBaseline(const Project& project);

} // namespace gantry
