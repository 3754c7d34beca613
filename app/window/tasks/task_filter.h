#pragma once

#include "app/window/tasks/task_facts.h"

namespace gantry {

/// Which tasks the chart lists: those that meet every condition, under their summaries.
struct TaskFilter {
    /// Words, each in the id, name or codes of the task or of one above it. Or a filter, in which `id`, `name`,
    /// `summary` and the codes are keys.
    std::string text;

    std::optional<SiteTime> underWayAt;
    bool late = false;
    bool critical = false;
    bool unlinked = false;
    bool milestones = false;

    bool operator==(const TaskFilter&) const = default;
};

struct ListedTasks {
    std::vector<std::size_t> rows; ///< Of the facts, in order.
    std::size_t matches = 0;       ///< Those that are not summaries, and are not only there for a sub-task.
};

/// Throws if the text is a filter that cannot be read.
ListedTasks listTasks(const TaskFacts& facts, const TaskFilter& filter);

} // namespace gantry
