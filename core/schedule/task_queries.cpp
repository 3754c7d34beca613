#include "core/schedule/task_queries.h"

#include "core/base/error.h"
#include "core/project/folded_text.h"

#include <fmt/format.h>

#include <unordered_map>
#include <unordered_set>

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

const Task* findTask(const Project& project, std::string_view code)
{
    const std::string folded = foldCase(trimmed(code));
    const auto rank = [&](const Task& task) { return std::pair(task.code != code, !task.schedule.empty()); };
    const Task* best = nullptr;
    for (const Task& task : project.tasks()) {
        if (foldCase(task.code) == folded && (best == nullptr || rank(task) < rank(*best))) {
            best = &task;
        }
    }
    return best;
}

const Task& taskWithCode(const Project& project, std::string_view code)
{
    const Task* task = findTask(project, code);
    if (task == nullptr) {
        throw Error({.cause = project.tasks().empty()
                                  ? fmt::format("there is no task '{}', as no schedule has been imported", code)
                                  : fmt::format("no task has the id '{}'", code)});
    }
    return *task;
}

bool isWithin(const Project& project, TaskId task, TaskId top)
{
    while (task && task != top) {
        task = project.at(task).parent;
    }
    return static_cast<bool>(task);
}

std::vector<const Task*> tasksWithin(const Project& project, TaskId top)
{
    std::unordered_set<TaskId> inside{project.at(top).id};
    std::vector<const Task*> found;
    for (const Task* task : tasksInOrder(project)) {
        if (task->id == top || inside.contains(task->parent)) {
            inside.insert(task->id);
            found.push_back(task);
        }
    }
    return found;
}

std::optional<SiteTime> dataDateOf(const Project& project, std::string_view schedule)
{
    const Table<Schedule>& schedules = project.table<Schedule>();
    const auto found = std::ranges::find_if(schedules, [&](const Schedule& one) { return one.name == schedule; });
    return found == schedules.end() ? std::nullopt : found->dataDate;
}

std::string describeTask(const Task& task)
{
    return fmt::format("{} '{}'", task.code, task.name);
}

void requireBaseline(const Project& project)
{
    if (std::ranges::none_of(project.tasks(), hasBaseline)) {
        throw Error({.cause = "no task has baseline dates; import a schedule with --as-baseline first"});
    }
}

Project atBaseline(const Project& project)
{
    requireBaseline(project);
    Project planned = project;
    for (Task task : project.tasks()) {
        if (hasBaseline(task)) {
            task.start = *task.baselineStart;
            task.finish = *task.baselineFinish;
            planned.put(std::move(task));
        }
    }
    return planned;
}

} // namespace gantry
