#pragma once

#include "core/project/project.h"

namespace gantry {

/// Takes with them their links, rules, dependencies and routes. Children that stay move up the tree, and the tasks'
/// findings are resolved.
void removeTasks(Project& draft, std::span<const TaskId> tasks);

} // namespace gantry
