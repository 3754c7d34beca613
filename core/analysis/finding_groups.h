#pragma once

#include "core/project/project.h"

namespace gantry {

enum class Grouping {
    Object, ///< Whichever of the two is in more clashes: the likelier one to move.
    Level,  ///< The `level` or `storey` property of either, or else a band of height.
    Task,   ///< The task whose start brings the two together.
};

constexpr std::array<std::string_view, 3> wordsFor(Grouping)
{
    return {"object", "level", "task"};
}

/// The `level` or `storey` property of the first of its objects that has one.
std::optional<std::string> levelOf(const Project& project, const Finding& finding);

struct FindingGroup {
    std::string name;
    std::vector<std::size_t> members; ///< Indices of findings, in order.
};

/// Each finding is in one group. Objects come with the most clashes first, levels from the bottom, and tasks by date.
std::vector<FindingGroup> groupFindings(const Project& project, std::span<const Finding> findings, Grouping grouping);

} // namespace gantry
