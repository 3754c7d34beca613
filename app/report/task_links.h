#pragma once

#include "core/project/project.h"

#include <unordered_map>

namespace gantry {

/// Each task's links. They point into the project.
class LinksByTask {
public:
    explicit LinksByTask(const Project& project)
    {
        for (const Link& link : project.links()) {
            m_links[link.task].push_back(&link);
        }
    }

    std::span<const Link* const> of(TaskId task) const
    {
        const auto found = m_links.find(task);
        return found == m_links.end() ? std::span<const Link* const>() : found->second;
    }

    LinkKind kindOf(const Task& task) const { return of(task.id).empty() ? task.kind : of(task.id).front()->kind; }

    /// "build", "demolish", "temporary" or "milestone".
    std::string workOf(const Task& task) const
    {
        return std::string(task.milestone ? "milestone" : wordFor(kindOf(task)));
    }

private:
    std::unordered_map<TaskId, std::vector<const Link*>> m_links;
};

} // namespace gantry
