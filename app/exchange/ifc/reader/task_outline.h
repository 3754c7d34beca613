#pragma once

#include "app/exchange/ifc/reader/step_file.h"

namespace gantry {

/// A task's place in the work breakdown.
struct OutlinedTask {
    StepEntity entity;
    std::optional<std::size_t> parent;  ///< An earlier entry.
    std::optional<StepEntity> calendar; ///< Its own, or else that of what lies above it.
};

/// The tasks of one IfcWorkSchedule, each after its parent.
struct TaskOutline {
    std::string name;
    bool isBaseline = false;
    std::vector<OutlinedTask> tasks;
};

/// One for each work schedule that has tasks. Tasks that belong to none go with the first.
std::vector<TaskOutline> taskOutlinesOf(const StepFile& file);

} // namespace gantry
