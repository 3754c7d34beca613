#include "app/report/phases.h"

#include "app/report/task_links.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

#include <unordered_map>

namespace gantry {
namespace {

constexpr std::size_t mostTasksWithAPhaseEach = 12;
constexpr int mostPeriods = 8;

using Tasks = std::vector<const Task*>;

bool isWork(const Task& task, const LinksByTask& links)
{
    return !task.summary || !links.of(task.id).empty();
}

Period periodOf(const Tasks& tasks)
{
    Period period = tasks.front()->period();
    for (const Task* task : tasks) {
        period = {std::min(period.start, task->start), std::max(period.finish, task->finish)};
    }
    return period;
}

/// The highest summaries of which there are two or more, or none. Empty summaries do not count.
Tasks phaseHeads(const Tasks& ordered)
{
    std::unordered_map<TaskId, Tasks> summariesUnder;
    for (std::size_t i = 0; i + 1 < ordered.size(); ++i) {
        if (ordered[i + 1]->parent == ordered[i]->id) {
            summariesUnder[ordered[i]->parent].push_back(ordered[i]);
        }
    }
    TaskId parent;
    while (summariesUnder[parent].size() == 1) {
        parent = summariesUnder[parent].front()->id;
    }
    return summariesUnder[parent];
}

std::vector<Phase> phasesUnder(const Tasks& heads, const Tasks& ordered, const LinksByTask& links)
{
    std::vector<Phase> phases;
    std::unordered_map<TaskId, std::size_t> phaseOf;
    for (const Task* head : heads) {
        phaseOf[head->id] = phases.size();
        phases.push_back({.code = head->code, .name = head->name});
    }
    Tasks others;
    for (const Task* task : ordered) {
        if (const auto above = phaseOf.find(task->parent); above != phaseOf.end()) {
            const std::size_t phase = above->second;
            phases[phase].tasks.push_back(task);
            phaseOf[task->id] = phase;
        } else if (isWork(*task, links)) {
            const auto own = phaseOf.find(task->id);
            (own == phaseOf.end() ? others : phases[own->second].tasks).push_back(task);
        }
    }
    if (!others.empty()) {
        const bool milestones = std::ranges::all_of(others, &Task::milestone);
        phases.push_back({.name = milestones ? "Milestones" : "Other tasks", .tasks = std::move(others)});
    }
    for (Phase& phase : phases) {
        phase.period = periodOf(phase.tasks);
    }
    return phases;
}

std::vector<Phase> phasePerTask(Tasks tasks)
{
    std::ranges::stable_sort(tasks, {}, &Task::start);
    std::vector<Phase> phases;
    for (const Task* task : tasks) {
        phases.push_back({task->code, task->name, task->period(), {task}});
    }
    return phases;
}

/// Of whole days. Each lists every task that is under way in it, and one with none is left out.
std::vector<Phase> equalPeriods(const Tasks& tasks)
{
    using std::chrono::days;
    const Period whole = periodOf(tasks);
    const auto firstDay = std::chrono::floor<days>(whole.start);
    const days length = std::chrono::floor<days>(whole.finish) - firstDay + days(1);
    const int count = static_cast<int>(std::min<days::rep>(mostPeriods, length.count()));

    std::vector<Phase> phases;
    for (int index = 0; index < count; ++index) {
        const Period slice{firstDay + length * index / count, firstDay + length * (index + 1) / count};
        Phase phase{.name = fmt::format("Period {}", phases.size() + 1),
                    .period = {std::max(slice.start, whole.start),
                               std::min(slice.finish - std::chrono::seconds(1), whole.finish)}};
        std::ranges::copy_if(tasks, std::back_inserter(phase.tasks), [&](const Task* task) {
            return slice.contains(task->start) || task->period().contains(slice.start);
        });
        if (!phase.tasks.empty()) {
            phases.push_back(std::move(phase));
        }
    }
    return phases;
}

} // namespace

std::vector<Phase> phasesOf(const Project& project)
{
    const LinksByTask links(project);
    Tasks tasks = tasksInOrder(project);
    if (const Tasks heads = phaseHeads(tasks); !heads.empty()) {
        return phasesUnder(heads, tasks, links);
    }
    std::erase_if(tasks, [&](const Task* task) { return !isWork(*task, links); });
    return tasks.size() <= mostTasksWithAPhaseEach ? phasePerTask(std::move(tasks)) : equalPeriods(tasks);
}

} // namespace gantry
