#pragma once

#include "core/project/project.h"

namespace gantry {

/// As last imported, whatever has been set in Gantry since.
Period fileDatesOf(const Task& task);

/// The last step of a refresh, for what is in the schedule and not in its file. Each such task keeps its row after the
/// same task of the file, sub-tasks move with their parents, and summaries span the dates set in Gantry.
/// `inFile` is in the file's order.
void fitInLocalTasks(Project& draft, const Project& before, const std::string& schedule,
                     std::span<const TaskId> inFile);

} // namespace gantry
