#pragma once

#include "core/project/project.h"

namespace gantry {

/// From the first start to the last finish. None if there are no tasks.
std::optional<Period> schedulePeriod(const Project& project);

/// As the schedules list them, the master schedule first, and each task after its parent.
std::vector<const Task*> tasksInOrder(const Project& project);

/// The task with that id, in any letter case, preferring the master schedule. Throws if there is none.
const Task& taskWithCode(const Project& project, std::string_view code);

/// The same, but null if there is none.
const Task* findTask(const Project& project, std::string_view code);

/// Whether the task is `top`, or lies below it.
bool isWithin(const Project& project, TaskId task, TaskId top);

/// `top` and all below it, each after its parent.
std::vector<const Task*> tasksWithin(const Project& project, TaskId top);

/// Work that has an actual date is never moved from it.
inline bool hasFinished(const Task& task)
{
    return task.actualFinish.has_value();
}

inline bool hasStarted(const Task& task)
{
    return task.actualStart || hasFinished(task);
}

inline bool hasBaseline(const Task& task)
{
    return task.baselineStart && task.baselineFinish;
}

/// When progress was last recorded in the schedule of that name, if its file said.
std::optional<SiteTime> dataDateOf(const Project& project, std::string_view schedule);

/// "A100 'Pour base slab'"
std::string describeTask(const Task& task);

/// Throws, saying how to get one, if no task has a baseline.
void requireBaseline(const Project& project);

/// A copy in which baseline dates drive the model. A task with no baseline keeps its dates. Throws if none has one.
Project atBaseline(const Project& project);

} // namespace gantry
