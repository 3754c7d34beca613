#pragma once

#include "core/schedule/working_time.h"

#include <map>

namespace gantry {

enum class Variance { Late, Early };

/// How much later than its baseline the task finishes. None if it has no baseline.
std::optional<Worked> finishVariance(const Task& task, const WorkingTimes& calendars);

/// The objects whose tasks finish a working day or more from their baselines. An object that is built is judged by the
/// tasks that build it, and any one late task makes it late. Give it the project with its current dates.
std::map<ObjectId, Variance> objectVariances(const Project& project);

} // namespace gantry
