#pragma once

#include "app/report/task_links.h"

namespace gantry {

struct TaskGroup {
    std::string name;
    std::vector<const Task*> tasks;
};

/// Sorts tasks by contractor, area or the like. A key is `phase`, one of the schedule's columns or activity codes,
/// `model`, or a property of objects. A task that lacks a code takes that of the nearest summary above it, or failing
/// that, the commonest among its objects.
class TaskCodes {
public:
    /// The project must outlive it.
    explicit TaskCodes(const Project& project);

    const LinksByTask& links() const { return m_links; }

    /// Empty if it has none.
    std::string valueOf(const Task& task, std::string_view key) const;

    /// Its own, or failing that, that of the task.
    std::string valueOf(const Object& object, const Task& task, std::string_view key) const;

    /// In the schedule's order, without summaries that have no objects of their own. Throws if a key is unknown, or no
    /// task is left.
    std::vector<const Task*> tasksMatching(std::span<const Property> only) const;

    /// In order of name, or for phases as they come, with the tasks that have no value last. A blank key gives one
    /// group with no name.
    std::vector<TaskGroup> grouped(std::span<const Task* const> tasks, std::string_view key) const;

    /// Throws, naming the keys that there are, if no task has a value for it.
    void requireKey(std::string_view key) const;

    /// The schedule's first, and no more of the objects' than a person can choose from.
    std::vector<std::string> keys() const;

private:
    std::string_view ownValueOf(const Object& object, std::string_view key) const;
    std::string scheduleValueOf(const Task& task, std::string_view key) const;

    const Project& m_project;
    LinksByTask m_links;
    std::unordered_map<TaskId, std::string> m_phases;
};

/// "Contractor = Acme, Area = North*"
std::string describeFilter(std::span<const Property> only);

} // namespace gantry
