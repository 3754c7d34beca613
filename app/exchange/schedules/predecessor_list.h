#pragma once

#include "app/exchange/schedules/lag_converter.h"

#include <functional>

namespace gantry {

/// Gives the index of the task with that id.
using TaskFinder = std::function<std::optional<std::size_t>(std::string_view id)>;

struct WrittenDependency {
    SourceDependency dependency;
    LagBasis basis = LagBasis::WorkingHours;
};

/// Reads a list such as "A100, A110SS+2d". Throws, with a cause alone, at an entry that it cannot read.
std::vector<WrittenDependency> readPredecessors(std::string_view list, std::size_t successor, const TaskFinder& find);

/// One entry of such a list.
std::string predecessorAsText(std::string_view id, DependencyType type, double lagHours);

} // namespace gantry
