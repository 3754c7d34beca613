#pragma once

#include "core/schedule/source_schedule.h"

namespace gantry {

/// Carries over what Gantry knows of a task and the file does not. Returns a warning, or nothing.
std::string carryOver(Task& task, const Task& old, const SourceSchedule& source, bool fileHasProgress);

} // namespace gantry
