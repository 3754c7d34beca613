#include "core/schedule/local_tasks.h"

#include "core/schedule/rescheduling.h"
#include "core/schedule/task_queries.h"
#include "core/schedule/working_time.h"

#include <ranges>
#include <unordered_map>
#include <unordered_set>

namespace gantry {
namespace {

/// The rows keep their numbers for as long as the file's order is the same.
void renumber(Project& draft, const Project& before, const std::string& schedule, std::span<const TaskId> inFile)
{
    const auto isOutOfOrder = [&](TaskId first, TaskId second) {
        return std::pair(before.at(first).position, first) > std::pair(before.at(second).position, second);
    };
    if (std::ranges::all_of(inFile, [&](TaskId id) { return before.find(id) != nullptr; }) &&
        std::ranges::adjacent_find(inFile, isOutOfOrder) == inFile.end()) {
        return;
    }
    std::vector<std::pair<std::int64_t, TaskId>> rows;
    for (const Task& task : before.tasks()) {
        if (task.schedule == schedule && draft.find(task.id) != nullptr) {
            rows.emplace_back(task.position, task.id);
        }
    }
    std::ranges::sort(rows);
    std::unordered_map<TaskId, std::vector<TaskId>> followers;
    TaskId leader;
    for (const auto& [position, id] : rows) {
        if (draft.at(id).origin == TaskOrigin::Imported) {
            leader = id;
        } else {
            followers[leader].push_back(id);
        }
    }

    std::int64_t position = 0;
    const auto put = [&](TaskId id) {
        if (draft.at(id).position != position++) {
            Task task = draft.at(id);
            task.position = position - 1;
            draft.put(std::move(task));
        }
    };
    std::ranges::for_each(followers[TaskId()], put);
    for (const TaskId id : inFile) {
        put(id);
        if (const auto found = followers.find(id); found != followers.end()) {
            std::ranges::for_each(found->second, put);
        }
    }
}

/// `tasks` has each after its parent.
void moveWithParents(Project& draft, const Project& before, std::span<const Task* const> tasks)
{
    const WorkingTimes calendars(draft);
    std::unordered_map<TaskId, std::pair<SiteTime, SiteTime>> moves;
    for (const Task* task : tasks) {
        const Task* was = before.find(task->id);
        if (task->origin != TaskOrigin::Local) {
            // A summary's own start may be that of the very sub-task which is to follow it.
            const SiteTime from = was == nullptr ? task->start : (was->summary ? fileDatesOf(*was).start : was->start);
            if (from != task->start && task->origin == TaskOrigin::Imported) {
                moves[task->id] = {from, task->start};
            }
        } else if (const auto above = moves.find(task->parent); above != moves.end()) {
            const auto [from, to] = above->second;
            moves[task->id] = {from, to};
            if (const WorkingTime& calendar = calendars.of(*task); !task->actualStart && !task->actualFinish) {
                setTaskDates(draft, task->id, calendar.shifted(task->period(), calendar.between(from, to)));
            }
        }
    }
}

void rollUp(Project& draft, std::span<const Task* const> tasks)
{
    struct Below {
        Period period{endOfTime, SiteTime::min()};
        bool differsFromFile = false;
    };
    std::unordered_map<TaskId, Below> below;
    for (const auto& entry : std::views::reverse(tasks)) {
        const TaskId id = entry->id;
        if (const auto own = below.find(id); own != below.end() && own->second.differsFromFile && entry->summary) {
            setTaskDates(draft, id, own->second.period);
        }
        const Task& task = draft.at(id);
        Below& above = below[task.parent];
        above.period = {std::min(above.period.start, task.start), std::max(above.period.finish, task.finish)};
        above.differsFromFile = above.differsFromFile || task.origin == TaskOrigin::Local || task.sourceStart;
    }
}

} // namespace

Period fileDatesOf(const Task& task)
{
    return {task.sourceStart.value_or(task.start), task.sourceFinish.value_or(task.finish)};
}

void fitInLocalTasks(Project& draft, const Project& before, const std::string& schedule, std::span<const TaskId> inFile)
{
    renumber(draft, before, schedule, inFile);
    const auto isEdited = [&](const Task& task) {
        return task.schedule == schedule && (task.origin == TaskOrigin::Local || task.sourceStart);
    };
    if (std::ranges::any_of(draft.tasks(), isEdited)) {
        const Project merged = draft;
        std::vector<const Task*> tasks = tasksInOrder(merged);
        std::erase_if(tasks, [&](const Task* task) { return task->schedule != schedule; });
        moveWithParents(draft, before, tasks);
        rollUp(draft, tasks);
    }
}

} // namespace gantry
