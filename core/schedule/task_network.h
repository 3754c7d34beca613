#pragma once

#include "core/project/project.h"

namespace gantry {

/// A value for each task of a project.
template <typename Value>
class PerTask {
public:
    explicit PerTask(const Project& project) : m_values(static_cast<std::size_t>(project.tasks().lastId()) + 1) {}

    Value& operator[](TaskId task) { return m_values[static_cast<std::size_t>(task.value)]; }
    const Value& operator[](TaskId task) const { return m_values[static_cast<std::size_t>(task.value)]; }

private:
    std::vector<Value> m_values;
};

/// The tasks in an order in which each can be dated from those before it. It is built in linear time.
class TaskNetwork {
public:
    /// Each task has two steps. A summary's enclose those of all below it. A sub-task's follow its parent's.
    struct Step {
        TaskId task;
        bool closes = false;
    };

    enum class Ties { TreeOnly, All };

    /// Throws, naming the tasks, if dependencies form a loop. The project must outlive this, unchanged.
    explicit TaskNetwork(const Project& project, Ties ties = Ties::All);

    /// Every predecessor closes before its successor opens.
    std::span<const Step> order() const { return m_order; }

    /// Without those that hold nothing back: from a level of effort, or between a task and its own summary.
    std::span<const Dependency* const> dependenciesInto(TaskId task) const { return m_tasks[task].into; }

    /// The nearest summary above it, if there is one.
    TaskId summaryOf(TaskId task) const { return m_tasks[task].summary; }

    /// Its parent, if that is work rather than a summary. It moves when that does.
    TaskId leaderOf(TaskId task) const { return m_tasks[task].leader; }

private:
    struct Place {
        std::vector<const Dependency*> into;
        TaskId summary;
        TaskId leader;
    };

    PerTask<Place> m_tasks;
    std::vector<Step> m_order;
};

} // namespace gantry
