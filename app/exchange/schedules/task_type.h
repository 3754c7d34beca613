#pragma once

#include "core/project/schedule_records.h"

namespace gantry {

/// What a table's type column says of a task.
struct TaskType {
    std::optional<LinkKind> kind;
    bool isMilestone = false;
    bool isFromScheduler = false; ///< Such as "Fixed Units", which says nothing of objects.
};

/// None for an unknown word.
std::optional<TaskType> taskTypeIn(std::string_view text);

} // namespace gantry
