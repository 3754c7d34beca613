#include "core/schedule/task_queries.h"

#include "core/base/error.h"
#include "core/project/name_pattern.h"

#include <fmt/core.h>

#include <unordered_map>

namespace gantry {

std::optional<Period> schedulePeriod(const Project& project)
{
    std::optional<Period> period;
    for (const Task& task : project.tasks()) {
        period =
            period ? Period{std::min(period->start, task.start), std::max(period->finish, task.finish)} : task.period();
    }
    return period;
}

std::vector<const Task*> tasksInOrder(const Project& project)
{
    std::vector<const Task*> lastFirst;
    for (const Task& task : project.tasks()) {
        lastFirst.push_back(&task);
    }
    std::ranges::sort(lastFirst, std::greater(),
                      [](const Task* task) { return std::tie(task->schedule, task->position, task->id); });
    std::unordered_map<TaskId, std::vector<const Task*>> children;
    for (const Task* task : lastFirst) {
        children[task->parent].push_back(task);
    }

    std::vector<const Task*> ordered;
    std::vector<const Task*> waiting = children[TaskId()];
    while (!waiting.empty()) {
        ordered.push_back(waiting.back());
        waiting.pop_back();
        if (const auto below = children.find(ordered.back()->id); below != children.end()) {
            waiting.insert(waiting.end(), below->second.begin(), below->second.end());
        }
    }
    return ordered;
}

const Task& taskWithCode(const Project& project, std::string_view code)
{
    const std::string folded = foldCase(trimmed(code));
    const auto rank = [&](const Task& task) { return std::pair(task.code != code, !task.schedule.empty()); };
    const Task* best = nullptr;
    for (const Task& task : project.tasks()) {
        if (foldCase(task.code) == folded && (best == nullptr || rank(task) < rank(*best))) {
            best = &task;
        }
    }
    if (best == nullptr) {
        throw Error({.cause = project.tasks().empty()
                                  ? fmt::format("there is no task '{}', as no schedule has been imported", code)
                                  : fmt::format("no task has the id '{}'", code)});
    }
    return *best;
}

Project atBaseline(const Project& project)
{
    Project planned = project;
    bool found = false;
    for (Task task : project.tasks()) {
        if (task.baselineStart && task.baselineFinish) {
            task.start = *task.baselineStart;
            task.finish = *task.baselineFinish;
            planned.put(std::move(task));
            found = true;
        }
    }
    if (!found) {
        throw Error({.cause = "no task has baseline dates; import a schedule with --as-baseline first"});
    }
    return planned;
}

} // namespace gantry
