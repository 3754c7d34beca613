#include "core/schedule/task_edits.h"

#include "core/base/error.h"
#include "core/project/folded_text.h"
#include "core/schedule/dependency_rules.h"
#include "core/schedule/link_rules.h"
#include "core/schedule/task_network.h"
#include "core/schedule/task_queries.h"
#include "core/schedule/task_removal.h"

#include <fmt/format.h>

#include <unordered_set>

namespace gantry {
namespace {

[[noreturn]] void refuse(const Task& task, std::string cause)
{
    throw Error({.place = "task " + task.code, .cause = std::move(cause)});
}

void rename(const Project& project, Task& task, const TaskEdit& edit)
{
    if (edit.code && trimmed(*edit.code) != task.code) {
        const std::string code(trimmed(*edit.code));
        if (task.origin != TaskOrigin::Local) {
            refuse(task, "its id is how an import knows it, so it cannot be changed");
        }
        if (code.empty()) {
            refuse(task, "it needs an id");
        }
        if (const Task* same = findTask(project, code); same != nullptr && same->id != task.id) {
            throw Error({.cause = fmt::format("the id {} is taken, by '{}'", same->code, same->name)});
        }
        task.code = code;
    }
    if (edit.name) {
        task.name = trimmed(*edit.name);
        if (task.name.empty()) {
            refuse(task, "it needs a name");
        }
    }
}

Period plannedPeriod(const Task& task, const TaskEdit& edit, std::optional<SiteTime> start,
                     std::optional<SiteTime> finish, const WorkingTime& calendar)
{
    if (edit.duration) {
        const Worked work = workIn(*edit.duration, calendar);
        if (start && finish) {
            refuse(task, "give two of its start, finish and duration, not all three");
        }
        if (work < Worked(0)) {
            refuse(task, "its duration cannot be negative");
        }
        if (finish) {
            return {work == Worked(0) ? *finish : calendar.startAt(calendar.workedBy(*finish) - work), *finish};
        }
        const SiteTime from = start.value_or(task.start);
        return {from, work == Worked(0) ? from : calendar.finishAt(calendar.workedBy(from) + work)};
    }
    if (start && !finish && !hasFinished(task)) {
        return *start == task.start ? task.period() : calendar.startingAt(task.period(), *start);
    }
    if (finish && !start && task.start == task.finish && !task.actualStart) {
        return {*finish, *finish};
    }
    return {start.value_or(task.start), finish.value_or(task.finish)};
}

/// Sets the task's actual dates, and returns the dates that it should have.
Period redate(Task& task, const TaskEdit& edit, const WorkingTimes& calendars)
{
    const Worked work = calendars.of(task).between(task.start, task.finish);
    const bool changesCalendar = edit.calendar && *edit.calendar != task.calendar;
    task.calendar = edit.calendar.value_or(task.calendar);
    const WorkingTime& calendar = calendars.of(task);

    const auto isNew = [](const auto& given, const auto& held) { return given && *given && *given != held; };
    const std::optional<SiteTime> start = isNew(edit.actualStart, task.actualStart) ? *edit.actualStart : edit.start;
    const std::optional<SiteTime> finish =
        isNew(edit.actualFinish, task.actualFinish) ? *edit.actualFinish : edit.finish;
    if (task.summary && (start || finish || edit.duration)) {
        refuse(task, "it is a summary, so its dates are those of its tasks; change those, or slip it");
    }
    const bool wasFinished = hasFinished(task);
    task.actualStart = edit.actualStart.value_or(task.actualStart);
    task.actualFinish = edit.actualFinish.value_or(task.actualFinish);

    Period period = plannedPeriod(task, edit, start, finish, calendar);
    if (changesCalendar && !finish && !edit.duration && !hasFinished(task) && !task.summary && work > Worked(0)) {
        period.finish = calendar.finishAt(calendar.workedBy(period.start) + work);
    }
    if (task.actualStart && period.start != *task.actualStart && (start || period.start != task.start)) {
        refuse(task, fmt::format("it started on {}; change its actual start", formatDate(*task.actualStart)));
    }
    if (task.actualFinish && period.finish != *task.actualFinish && (finish || period.finish != task.finish)) {
        refuse(task, fmt::format("it finished on {}; change its actual finish", formatDate(*task.actualFinish)));
    }
    if (period.finish < period.start) {
        refuse(task, fmt::format("it would finish on {}, before it starts on {}", formatTime(period.finish),
                                 formatTime(period.start)));
    }
    if (hasFinished(task) && !wasFinished) {
        task.actualStart = period.start;
        task.percentComplete = 100;
    } else if (wasFinished && !hasFinished(task)) {
        task.percentComplete.reset();
    }
    if (period.finish - period.start != task.finish - task.start) {
        task.milestone = period.start == period.finish;
    }
    return period;
}

void changeKind(Project& draft, const Task& task, LinkKind kind)
{
    for (const Link& link : Table<Link>(draft.links())) {
        if (link.task == task.id && link.kind == task.kind) {
            Link changed = link;
            changed.kind = kind;
            draft.put(changed);
        }
    }
}

/// Returns those that are new or have changed.
std::vector<DependencyId> setPredecessors(Project& draft, const Task& task, std::span<const Dependency> wanted)
{
    constexpr double longestLagHours = 1e6;
    std::vector<Dependency> old = predecessorsOf(draft, task.id);
    std::vector<DependencyId> changed;
    for (auto given = wanted.begin(); given != wanted.end(); ++given) {
        const Task& predecessor = draft.at(given->predecessor);
        const auto isAlike = [&](const Dependency& other) {
            return other.predecessor == given->predecessor && other.type == given->type;
        };
        const auto isSame = [&](const Dependency& other) { return isAlike(other) && lagOf(other) == lagOf(*given); };
        if (!(std::abs(given->lagHours) <= longestLagHours)) {
            refuse(task, fmt::format("its lag after {} is more than a million hours", predecessor.code));
        }
        if (const auto same = std::ranges::find_if(old, isSame); same != old.end()) {
            old.erase(same);
            continue;
        }
        if (std::ranges::count_if(wanted, isAlike) > 1) {
            refuse(task, fmt::format("it has {} {} twice", predecessor.code, wordFor(given->type)));
        }
        if (predecessor.id == task.id) {
            refuse(task, "it cannot wait for itself");
        }
        if (isWithin(draft, task.id, predecessor.id) || isWithin(draft, predecessor.id, task.id)) {
            refuse(task, fmt::format("it cannot wait for {}, as one is part of the other", predecessor.code));
        }
        DependencyId id;
        if (const auto alike = std::ranges::find_if(old, isAlike); alike != old.end()) {
            id = alike->id;
            old.erase(alike);
        }
        changed.push_back(draft.put(Dependency{id, predecessor.id, task.id, given->type, given->lagHours, true}));
    }
    for (const Dependency& unwanted : old) {
        draft.table<Dependency>().remove(unwanted.id);
    }
    return changed;
}

/// `before` is what the edit is measured from.
void applyEdit(Project& draft, const Project& before, TaskId id, const TaskEdit& edit)
{
    Task task = draft.at(id);
    rename(draft, task, edit);
    if (edit.calendar && *edit.calendar) {
        draft.at(*edit.calendar);
    }
    const Period period = redate(task, edit, WorkingTimes(draft));
    if (edit.percentComplete) {
        task.percentComplete = *edit.percentComplete;
        if (const double percent = task.percentComplete.value_or(0); !(percent >= 0 && percent <= 100)) {
            refuse(task, fmt::format("it cannot be {}% complete; give a number from 0 to 100", percent));
        }
    }
    if (edit.kind && *edit.kind != task.kind) {
        changeKind(draft, task, *edit.kind);
        task.kind = *edit.kind;
    }
    task.growth = edit.growth.value_or(task.growth);
    draft.put(task);
    setTaskDates(draft, id, period);

    std::vector<DependencyId> mended;
    if (edit.predecessors) {
        mended = setPredecessors(draft, task, *edit.predecessors);
    }
    if (!mended.empty() && edit.successors == Successors::Stay) {
        [[maybe_unused]] const TaskNetwork withoutLoops(draft);
    }
    const Task* was = before.find(id);
    const bool passesOn = was == nullptr || was->period() != period || !mended.empty();
    reschedule(draft, before, passesOn ? edit.successors : Successors::Stay, mended);
    if (was == nullptr || was->code != task.code || was->name != task.name || was->kind != task.kind) {
        applyLinkRules(draft);
    }
}

std::string freeCode(const Project& project, const Task* parent)
{
    std::unordered_set<std::string> taken;
    for (const Task& task : project.tasks()) {
        taken.insert(foldCase(task.code));
    }
    for (std::size_t number = 1;; ++number) {
        std::string code = parent != nullptr ? fmt::format("{}.{}", parent->code, number) : fmt::format("L{}", number);
        if (!taken.contains(foldCase(code))) {
            return code;
        }
    }
}

} // namespace

Change addTaskChange(const Project& project, TaskId parent, const TaskEdit& edit)
{
    const Task* above = parent ? &project.at(parent) : nullptr;
    const std::optional<Period> whole = schedulePeriod(project);
    if (!whole && !edit.start && !(edit.finish && edit.duration)) {
        throw Error({.cause = "the first task needs a start"});
    }
    Task task{.code = freeCode(project, above), .parent = parent, .origin = TaskOrigin::Local};
    task.start = whole ? whole->start : SiteTime();
    if (above != nullptr) {
        task.schedule = above->schedule;
        task.kind = above->kind;
        task.calendar = above->calendar;
        task.start = above->start;
    }
    task.finish = task.start + std::chrono::seconds(1);
    for (const Task& other : project.tasks()) {
        task.position = std::max(task.position, other.position + 1);
    }
    TaskEdit full = edit;
    full.name = edit.name.value_or("");
    const bool hasStart = edit.start || edit.actualStart.value_or(std::nullopt);
    const bool hasFinish = edit.finish || edit.actualFinish.value_or(std::nullopt);
    if (!edit.duration && !(hasStart && hasFinish)) {
        full.duration = WorkSpan{1, SpanUnit::Days};
    }
    Project draft = project;
    const TaskId id = draft.put(std::move(task));
    applyEdit(draft, project, id, full);
    return {"Add task " + describeTask(draft.at(id)), project, draft};
}

Change editTaskChange(const Project& project, TaskId task, const TaskEdit& edit)
{
    Project draft = project;
    applyEdit(draft, project, task, edit);
    const bool onlyMoves = edit.start && !edit.finish && !edit.duration && !edit.name && !edit.predecessors;
    return {(onlyMoves ? "Move task " : "Edit task ") + describeTask(draft.at(task)), project, draft};
}

Change removeTaskChange(const Project& project, TaskId task)
{
    std::vector<TaskId> doomed;
    for (const Task* within : tasksWithin(project, task)) {
        doomed.push_back(within->id);
    }
    Project draft = project;
    removeTasks(draft, doomed);
    reschedule(draft, project, Successors::Stay);
    applyLinkRules(draft);
    return {"Remove task " + describeTask(project.at(task)), project, draft};
}

Change slipTaskChange(const Project& project, TaskId task, const Slip& slip)
{
    const Task& top = project.at(task);
    const WorkingTimes calendars(project);
    Project draft = project;
    bool isAllDone = true;
    for (const Task* one : top.summary ? tasksWithin(project, task) : std::vector{&top}) {
        const bool followsParent = one != &top && !project.at(one->parent).summary;
        if (one->summary || followsParent || hasFinished(*one)) {
            continue;
        }
        isAllDone = false;
        const WorkingTime& calendar = calendars.of(*one);
        const bool keepsStart = hasStarted(*one) || (slip.takesLonger && !one->milestone);
        if (slip.takesLonger && one->finish != top.finish) {
            continue;
        }
        const Worked by = slipIn(slip.by, calendar, keepsStart ? one->finish : one->start);
        Period period = calendar.shifted(one->period(), by);
        period.start = keepsStart ? one->start : period.start;
        if (period.finish < period.start) {
            refuse(*one, "it would finish before it starts");
        }
        setTaskDates(draft, one->id, period);
    }
    if (isAllDone) {
        refuse(top, top.summary ? "it has no unfinished task to slip" : "it has finished, so it cannot slip");
    }
    reschedule(draft, project, slip.successors);
    const char* verb = slip.by.amount < 0 ? (slip.takesLonger ? "Shorten" : "Bring forward")
                                          : (slip.takesLonger ? "Lengthen" : "Slip");
    return {fmt::format("{} {} by {}", verb, describeTask(top), spanText(slip.by)), project, draft};
}

Change rescheduleChange(const Project& project, bool pull)
{
    std::vector<DependencyId> mended;
    if (pull) {
        for (const Dependency& dependency : project.dependencies()) {
            mended.push_back(dependency.id);
        }
    } else {
        for (const BrokenDependency& broken : brokenDependencies(project)) {
            mended.push_back(broken.dependency);
        }
    }
    Project draft = project;
    reschedule(draft, project, pull ? Successors::Pull : Successors::Push, mended);
    return {pull ? "Reschedule as early as possible" : "Reschedule", project, draft};
}

Change restoreDatesChange(const Project& project)
{
    Project draft = project;
    for (const Task& task : project.tasks()) {
        if (task.sourceStart && task.sourceFinish && !hasFinished(task)) {
            const SiteTime start = hasStarted(task) ? task.start : *task.sourceStart;
            setTaskDates(draft, task.id, {start, std::max(start, *task.sourceFinish)});
        }
    }
    reschedule(draft, project, Successors::Stay);
    return {"Restore the imported dates", project, draft};
}

std::vector<Dependency> predecessorsOf(const Project& project, TaskId task)
{
    std::vector<Dependency> found;
    std::ranges::copy_if(project.dependencies(), std::back_inserter(found),
                         [&](const Dependency& dependency) { return dependency.successor == task; });
    return found;
}

} // namespace gantry
