#pragma once

#include "core/project/project.h"

namespace gantry {

using ObjectAndTask = std::pair<ObjectId, TaskId>;

/// Ten for each object of the largest plant. Keys that match more than this do not tell tasks apart.
inline constexpr std::size_t mostLinksOfARule = 5'000'000;

/// Pairs each of the objects with the tasks that all the keys match, in order. Throws past mostLinksOfARule.
///
/// An object goes to a milestone only if no task with a length matches it. It goes to a summary task only if nothing
/// else does and a key equals that task's id or name, and to a dropped task only as the last resort.
std::vector<ObjectAndTask> joinByKeys(const Project& project, std::span<const RuleKey> keys,
                                      std::span<const ObjectId> objects);

} // namespace gantry
