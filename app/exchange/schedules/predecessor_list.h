#pragma once

#include "core/schedule/source_schedule.h"

#include <functional>

namespace gantry {

/// Gives the index of the task with that id.
using TaskFinder = std::function<std::optional<std::size_t>(std::string_view id)>;

/// Reads a list such as "A100, A110SS+2d". Throws, with a cause alone, at an entry that it cannot read.
std::vector<SourceDependency> readPredecessors(std::string_view list, std::size_t successor, const TaskFinder& find);

/// The pieces between any of the separators, trimmed, and without the empty ones.
std::vector<std::string_view> listEntries(std::string_view list, std::string_view separators);

} // namespace gantry
