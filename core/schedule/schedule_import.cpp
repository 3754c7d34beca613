#include "core/schedule/schedule_import.h"

#include "core/base/number_text.h"
#include "core/project/name_pattern.h"
#include "core/schedule/task_removal.h"

#include <fmt/core.h>

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace gantry {
namespace {

/// As the project already spells it, if it does.
std::string scheduleNamed(const Project& project, const std::string& name)
{
    const std::string folded = foldCase(name);
    const auto same =
        std::ranges::find_if(project.tasks(), [&](const Task& task) { return foldCase(task.schedule) == folded; });
    return same != project.tasks().end() ? same->schedule : name;
}

/// By folded code.
std::unordered_map<std::string, TaskId> tasksByCode(const Project& project, const std::string& schedule)
{
    std::unordered_map<std::string, TaskId> byCode;
    for (const Task& task : project.tasks()) {
        if (task.schedule == schedule) {
            byCode[foldCase(task.code)] = task.id;
        }
    }
    return byCode;
}

/// Replaces the records that `isReplaced` picks with `fresh`. One whose key is unchanged keeps its id.
template <typename Record, typename Predicate, typename KeyOf>
void replaceRecords(Project& draft, const Predicate& isReplaced, std::vector<Record> fresh, const KeyOf& keyOf)
{
    std::multimap<std::invoke_result_t<KeyOf, const Record&>, Id<Record>> old;
    for (const Record& record : draft.table<Record>()) {
        if (isReplaced(record)) {
            old.emplace(keyOf(record), record.id);
        }
    }
    for (Record& record : fresh) {
        const auto key = keyOf(record);
        if (const auto found = old.lower_bound(key); found != old.end() && found->first == key) {
            record.id = found->second;
            old.erase(found);
        }
        draft.put(std::move(record));
    }
    for (const auto& [key, id] : old) {
        draft.table<Record>().remove(id);
    }
}

std::vector<TaskId> putTasks(Project& draft, const std::string& name, const SourceSchedule& source)
{
    const std::unordered_map<std::string, TaskId> known = tasksByCode(draft, name);
    std::int64_t lastId = draft.tasks().lastId();
    std::vector<TaskId> ids;
    for (const SourceTask& read : source.tasks) {
        const auto found = known.find(foldCase(read.task.code));
        ids.push_back(found != known.end() ? found->second : TaskId{++lastId});
    }
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const SourceTask& read = source.tasks[index];
        Task task = read.task;
        task.id = ids[index];
        task.schedule = name;
        task.parent = read.parent ? ids[*read.parent] : TaskId();
        task.position = static_cast<std::int64_t>(index);
        if (const Task* old = draft.find(task.id)) {
            task.kind = source.hasKinds ? task.kind : old->kind;
            if (!task.baselineStart && !task.baselineFinish) {
                task.baselineStart = old->baselineStart;
                task.baselineFinish = old->baselineFinish;
            }
        }
        draft.put(std::move(task));
    }
    return ids;
}

std::vector<std::string> dropTasks(Project& draft, const std::string& name, const std::vector<TaskId>& inFile)
{
    const std::unordered_set<TaskId> kept(inFile.begin(), inFile.end());
    std::unordered_map<TaskId, std::size_t> linkedByHand;
    for (const Link& link : draft.links()) {
        linkedByHand[link.task] += link.isByHand() ? 1 : 0;
    }
    std::vector<std::string> warnings;
    std::vector<TaskId> gone;
    for (const Task& task : Table<Task>(draft.tasks())) {
        if (task.schedule != name || kept.contains(task.id)) {
            continue;
        }
        if (linkedByHand[task.id] == 0) {
            gone.push_back(task.id);
            continue;
        }
        Task orphan = task;
        orphan.parent = kept.contains(task.parent) ? task.parent : TaskId();
        draft.put(std::move(orphan));
        warnings.push_back(
            fmt::format("task {} '{}' is no longer in the file, but is kept, as it has {} linked by hand", task.code,
                        task.name, counted(linkedByHand[task.id], "object")));
    }
    removeTasks(draft, gone);
    return warnings;
}

/// Strikes out tasks that wait for nothing until none is left, or only those in or behind a loop.
std::optional<std::size_t> taskInALoop(const SourceSchedule& source)
{
    std::vector<std::vector<std::size_t>> successors(source.tasks.size());
    std::vector<std::size_t> waitsFor(source.tasks.size());
    for (const SourceDependency& dependency : source.dependencies) {
        successors[dependency.predecessor].push_back(dependency.successor);
        ++waitsFor[dependency.successor];
    }
    std::vector<std::size_t> ready;
    for (std::size_t task = 0; task < waitsFor.size(); ++task) {
        if (waitsFor[task] == 0) {
            ready.push_back(task);
        }
    }
    for (std::size_t next = 0; next < ready.size(); ++next) {
        for (const std::size_t successor : successors[ready[next]]) {
            if (--waitsFor[successor] == 0) {
                ready.push_back(successor);
            }
        }
    }
    // Each task that is left waits for another that is, so going back far enough ends inside the loop.
    std::optional<std::size_t> task;
    std::vector<std::size_t> blocker(source.tasks.size());
    for (const SourceDependency& dependency : source.dependencies) {
        if (waitsFor[dependency.predecessor] > 0) {
            task = blocker[dependency.successor] = dependency.predecessor;
        }
    }
    for (std::size_t step = 0; task && step < blocker.size(); ++step) {
        task = blocker[*task];
    }
    return task;
}

} // namespace

std::vector<std::string> importSchedule(Project& draft, const std::string& schedule, const SourceSchedule& source)
{
    const std::string name = scheduleNamed(draft, schedule);
    const std::vector<TaskId> ids = putTasks(draft, name, source);
    const auto isOurs = [&](TaskId task) { return task && draft.at(task).schedule == name; };

    std::vector<Dependency> dependencies;
    dependencies.reserve(source.dependencies.size());
    for (const SourceDependency& read : source.dependencies) {
        dependencies.push_back({{}, ids[read.predecessor], ids[read.successor], read.type, read.lagHours});
    }
    replaceRecords(
        draft, [&](const Dependency& one) { return isOurs(one.successor); }, std::move(dependencies),
        [](const Dependency& one) { return std::tuple(one.predecessor, one.successor, one.type); });

    std::vector<LinkRule> rules;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        for (const std::string& pattern : source.tasks[index].objectPatterns) {
            rules.push_back({.pattern = pattern, .task = ids[index]});
        }
    }
    replaceRecords(
        draft, [&](const LinkRule& rule) { return source.hasPatterns && isOurs(rule.task); }, std::move(rules),
        [](const LinkRule& rule) { return std::pair(rule.task, rule.pattern); });

    std::vector<std::string> warnings = dropTasks(draft, name, ids);
    if (const std::optional<std::size_t> task = taskInALoop(source)) {
        warnings.push_back(
            fmt::format("task {} waits for itself, through a loop of predecessors", source.tasks[*task].task.code));
    }
    return warnings;
}

std::vector<std::string> importBaseline(Project& draft, const std::string& schedule, const SourceSchedule& source)
{
    const std::string name = scheduleNamed(draft, schedule);
    std::vector<std::string> warnings;
    if (tasksByCode(draft, name).empty()) {
        warnings = importSchedule(draft, name, source);
    }
    const std::unordered_map<std::string, TaskId> known = tasksByCode(draft, name);
    std::vector<std::string> unknown;
    for (const SourceTask& read : source.tasks) {
        if (const auto found = known.find(foldCase(read.task.code)); found != known.end()) {
            Task task = draft.at(found->second);
            const Period planned = read.planned.value_or(read.task.period());
            task.baselineStart = planned.start;
            task.baselineFinish = planned.finish;
            draft.put(std::move(task));
        } else {
            unknown.push_back(read.task.code);
        }
    }
    if (!unknown.empty()) {
        warnings.push_back(fmt::format("left out {} that the project does not have, starting with {}",
                                       counted(unknown.size(), "baseline task"), unknown.front()));
    }
    return warnings;
}

} // namespace gantry
