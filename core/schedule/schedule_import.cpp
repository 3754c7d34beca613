#include "core/schedule/schedule_import.h"

#include "core/base/number_text.h"
#include "core/project/folded_text.h"
#include "core/schedule/link_rules.h"
#include "core/schedule/local_tasks.h"
#include "core/schedule/task_refresh.h"
#include "core/schedule/task_removal.h"

#include <fmt/format.h>

#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace gantry {
namespace {

using Warnings = std::vector<std::string>;

constexpr std::size_t mostTasksNamed = 5;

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

/// The first few in full, then how many more there are.
void addSome(Warnings& warnings, const Warnings& all, std::string_view ofTheRest)
{
    const std::size_t named = all.size() == mostTasksNamed + 1 ? all.size() : std::min(all.size(), mostTasksNamed);
    std::copy_n(all.begin(), named, std::back_inserter(warnings));
    if (all.size() > named) {
        warnings.push_back(fmt::format("{} more tasks {}", formatCount(all.size() - named), ofTheRest));
    }
}

/// Known by their names. Those that the file no longer has are left for removeIdleCalendars.
std::vector<CalendarId> putCalendars(Project& draft, const std::string& name, const SourceSchedule& source)
{
    std::multimap<std::string, CalendarId> known;
    for (const Calendar& calendar : draft.table<Calendar>()) {
        if (calendar.schedule == name) {
            known.emplace(calendar.name, calendar.id);
        }
    }
    std::vector<CalendarId> ids;
    for (Calendar calendar : source.calendars) {
        calendar.schedule = name;
        if (const auto same = known.lower_bound(calendar.name); same != known.end() && same->first == calendar.name) {
            calendar.id = same->second;
            known.erase(same);
        }
        ids.push_back(draft.put(std::move(calendar)));
    }
    return ids;
}

void removeIdleCalendars(Project& draft, const std::string& name, const std::vector<CalendarId>& inFile)
{
    std::unordered_set<CalendarId> kept(inFile.begin(), inFile.end());
    for (const Task& task : draft.tasks()) {
        kept.insert(task.calendar);
    }
    draft.table<Calendar>().removeIf(
        [&](const Calendar& one) { return one.schedule == name && !kept.contains(one.id); });
}

std::vector<TaskId> putTasks(Project& draft, const std::string& name, const SourceSchedule& source,
                             const std::vector<CalendarId>& calendars, Warnings& warnings)
{
    const std::unordered_map<std::string, TaskId> known = tasksByCode(draft, name);
    std::int64_t lastId = draft.tasks().lastId();
    std::vector<TaskId> ids;
    for (const SourceTask& read : source.tasks) {
        const auto found = known.find(foldCase(read.task.code));
        ids.push_back(found != known.end() ? found->second : TaskId{++lastId});
    }
    const bool hasProgress = std::ranges::any_of(
        source.tasks, [](const SourceTask& read) { return read.task.percentComplete || read.task.actualStart; });
    Warnings overruled;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const SourceTask& read = source.tasks[index];
        Task task = read.task;
        task.id = ids[index];
        task.schedule = name;
        task.parent = read.parent ? ids[*read.parent] : TaskId();
        task.position = static_cast<std::int64_t>(index);
        task.calendar = read.calendar ? calendars[*read.calendar] : CalendarId();
        if (const Task* old = draft.find(task.id)) {
            if (std::string warning = carryOver(task, *old, source, hasProgress); !warning.empty()) {
                overruled.push_back(std::move(warning));
            }
        }
        draft.put(std::move(task));
    }
    addSome(warnings, overruled, "lose what was set in Gantry, as the file has changed them");
    return ids;
}

void putDependencies(Project& draft, const std::string& name, const SourceSchedule& source,
                     const std::vector<TaskId>& ids)
{
    const auto keyOf = [](const Dependency& one) { return std::tuple(one.predecessor, one.successor, one.type); };
    std::set<std::tuple<TaskId, TaskId, DependencyType>> local;
    for (const Dependency& dependency : draft.dependencies()) {
        if (dependency.local) {
            local.insert(keyOf(dependency));
        }
    }
    std::vector<Dependency> fresh;
    fresh.reserve(source.dependencies.size());
    for (const SourceDependency& read : source.dependencies) {
        const Dependency dependency{{}, ids[read.predecessor], ids[read.successor], read.type, read.lagHours};
        if (!local.contains(keyOf(dependency))) {
            fresh.push_back(dependency);
        }
    }
    replaceRecords(
        draft, [&](const Dependency& one) { return !one.local && draft.at(one.successor).schedule == name; },
        std::move(fresh), keyOf);
}

void putPatterns(Project& draft, const SourceSchedule& source, const std::vector<TaskId>& ids)
{
    const std::unordered_set<TaskId> inFile(ids.begin(), ids.end());
    std::vector<LinkRule> rules;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        for (const std::string& pattern : source.tasks[index].objectPatterns) {
            rules.push_back({.pattern = pattern, .task = ids[index]});
        }
    }
    replaceRecords(
        draft, [&](const LinkRule& rule) { return source.hasPatterns && inFile.contains(rule.task); }, std::move(rules),
        [](const LinkRule& rule) { return std::pair(rule.task, rule.pattern); });
}

/// Flags the tasks that the file no longer has, and removes those of them that own nothing.
void dropTasks(Project& draft, const Project& before, const std::string& name, const std::vector<TaskId>& ids,
               Warnings& warnings)
{
    const std::unordered_set<TaskId> inFile(ids.begin(), ids.end());
    std::vector<TaskId> flagged;
    for (const Task& task : before.tasks()) {
        if (task.schedule == name && task.origin == TaskOrigin::Imported && !inFile.contains(task.id)) {
            Task dropped = task;
            dropped.origin = TaskOrigin::Dropped;
            flagged.push_back(draft.put(std::move(dropped)));
        }
    }
    removeIdleDroppedTasks(draft);
    std::erase_if(flagged, [&](TaskId task) { return draft.find(task) == nullptr; });
    if (flagged.empty()) {
        return;
    }

    // The link rules, which run after every import, may yet give a task's objects to another.
    Project relinked = draft;
    applyLinkRules(relinked);
    removeIdleDroppedTasks(relinked);
    std::erase_if(flagged, [&](TaskId task) { return relinked.find(task) == nullptr; });

    std::unordered_map<TaskId, std::size_t> links;
    for (const Link& link : relinked.links()) {
        ++links[link.task];
    }
    std::unordered_map<std::string_view, std::string_view> newCodes;
    for (const TaskId id : ids) {
        if (before.find(id) == nullptr) {
            newCodes.emplace(draft.at(id).name, draft.at(id).code);
        }
    }
    Warnings kept;
    for (const TaskId id : flagged) {
        const Task& task = draft.at(id);
        const auto heir = newCodes.find(task.name);
        kept.push_back(fmt::format(
            "task {} '{}' is no longer in the file, but is kept and flagged, for its {}{}", task.code, task.name,
            links[id] > 0 ? counted(links[id], "object") : "routes, egress points or sub-tasks",
            heir != newCodes.end() ? fmt::format("; the new task {} has the same name", heir->second) : ""));
    }
    addSome(warnings, kept, "are no longer in the file, but are kept and flagged; the audit lists them");
}

/// Where the ids are row numbers, one new row hands every later task's objects to its neighbour.
void warnOfShiftedIds(const Project& draft, const Project& before, const std::vector<TaskId>& ids, Warnings& warnings)
{
    std::unordered_map<std::string_view, std::string_view> codesByNewName;
    for (const TaskId id : ids) {
        const Task& task = draft.at(id);
        if (const Task* old = before.find(id); old == nullptr || old->name != task.name) {
            codesByNewName.emplace(task.name, task.code);
        }
    }
    std::unordered_set<TaskId> owners;
    for (const Link& link : before.links()) {
        if (link.isByHand()) {
            owners.insert(link.task);
        }
    }
    for (const Route& route : before.table<Route>()) {
        owners.insert(route.task);
    }
    for (const EgressPoint& point : before.table<EgressPoint>()) {
        owners.insert(point.task);
    }
    Warnings shifted;
    for (const TaskId id : ids) {
        if (!owners.contains(id) || before.at(id).name == draft.at(id).name) {
            continue;
        }
        if (const auto heir = codesByNewName.find(before.at(id).name); heir != codesByNewName.end()) {
            shifted.push_back(
                fmt::format("'{0}' was task {1} and is now task {2}, but its objects stay with task {1}, now '{3}'; "
                            "if the ids are row numbers, export ids that last, such as Project's Unique ID",
                            heir->first, draft.at(id).code, heir->second, draft.at(id).name));
        }
    }
    addSome(warnings, shifted, "have another id, and leave their objects with the old one");
}

} // namespace

const Schedule* findSchedule(const Project& project, std::string_view name)
{
    const Table<Schedule>& schedules = project.table<Schedule>();
    const auto found =
        std::ranges::find_if(schedules, [&](const Schedule& one) { return foldCase(one.name) == foldCase(name); });
    return found != schedules.end() ? &*found : nullptr;
}

ScheduleOverlap overlapOf(const Project& project, const std::string& schedule, const SourceSchedule& source)
{
    const std::unordered_map<std::string, TaskId> known = tasksByCode(project, scheduleNamed(project, schedule));
    ScheduleOverlap overlap;
    for (const auto& [code, id] : known) {
        overlap.had += project.at(id).origin == TaskOrigin::Imported ? 1 : 0;
    }
    for (const SourceTask& read : source.tasks) {
        if (const auto found = known.find(foldCase(read.task.code)); found != known.end()) {
            const Task& task = project.at(found->second);
            const bool isAlike =
                foldCase(task.name) == foldCase(read.task.name) || fileDatesOf(task) == read.task.period();
            overlap.shared += isAlike ? 1 : 0;
        }
    }
    return overlap;
}

Warnings importSchedule(Project& draft, const std::string& schedule, const SourceSchedule& source)
{
    const Project before = draft;
    const std::string name = scheduleNamed(draft, schedule);
    Schedule record = findSchedule(draft, name) != nullptr ? *findSchedule(draft, name) : Schedule();
    Warnings warnings;
    if (source.dataDate && record.dataDate && *source.dataDate < *record.dataDate) {
        warnings.push_back(fmt::format(
            "its data date, {}, is before that of the schedule it replaces, {}; check that it is the latest file",
            formatDate(*source.dataDate), formatDate(*record.dataDate)));
    }
    record.name = name;
    record.dataDate = source.dataDate ? source.dataDate : record.dataDate;
    draft.put(std::move(record));

    const std::vector<CalendarId> calendars = putCalendars(draft, name, source);
    const std::vector<TaskId> ids = putTasks(draft, name, source, calendars, warnings);
    putDependencies(draft, name, source, ids);
    putPatterns(draft, source, ids);
    warnOfShiftedIds(draft, before, ids, warnings);
    dropTasks(draft, before, name, ids, warnings);
    if (!calendars.empty()) {
        removeIdleCalendars(draft, name, calendars);
    }
    fitInLocalTasks(draft, before, name, ids);
    if (const std::optional<std::size_t> task = taskInALoop(source)) {
        warnings.push_back(
            fmt::format("task {} waits for itself, through a loop of predecessors", source.tasks[*task].task.code));
    }
    return warnings;
}

void removeIdleDroppedTasks(Project& draft)
{
    std::unordered_set<TaskId> idle;
    for (const Task& task : draft.tasks()) {
        if (task.origin == TaskOrigin::Dropped) {
            idle.insert(task.id);
        }
    }
    if (idle.empty()) {
        return;
    }
    const auto keep = [&](TaskId owner) {
        while (draft.at(owner).origin == TaskOrigin::Local && draft.at(owner).parent) {
            owner = draft.at(owner).parent;
        }
        idle.erase(owner);
    };
    for (const Link& link : draft.links()) {
        keep(link.task);
    }
    for (const Route& route : draft.table<Route>()) {
        keep(route.task);
    }
    for (const EgressPoint& point : draft.table<EgressPoint>()) {
        if (point.task) {
            keep(point.task);
        }
    }
    removeTasks(draft, std::vector(idle.begin(), idle.end()));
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
