#include "core/schedule/dependency_rules.h"

#include "core/base/error.h"
#include "core/project/folded_text.h"
#include "core/schedule/task_queries.h"
#include "core/schedule/work_span.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry {
namespace {

std::optional<Dependency> idAndType(const Project& project, std::string_view text)
{
    if (const Task* task = findTask(project, text)) {
        return Dependency{.predecessor = task->id};
    }
    const std::string folded = foldCase(trimmed(text));
    for (const std::string_view word : wordsFor(DependencyType())) {
        if (folded.ends_with(foldCase(word))) {
            if (const Task* task = findTask(project, folded.substr(0, folded.size() - word.size()))) {
                return Dependency{.predecessor = task->id, .type = *fromWord<DependencyType>(word)};
            }
        }
    }
    return std::nullopt;
}

bool ignoresCalendar(const Task& task, const WorkingTime& calendar)
{
    return calendar.isOffHours(task.start) || calendar.isOffHours(task.finish);
}

WorkingTime everyDay()
{
    return WorkingTime(Calendar{.week = std::vector<WorkingDay>(7, usualWorkingDay())});
}

/// Whether `time` is too early. Friday at 17:00 is as good as Monday at 08:00, but Saturday is not as good as Sunday.
bool fallsShort(SiteTime time, SiteTime earliest, const WorkingTime& calendar)
{
    return time < earliest && (calendar.between(time, earliest) > Worked(0) || calendar.isOffHours(time));
}

} // namespace

bool leadsFromFinish(const Dependency& dependency, const Task& predecessor)
{
    return !predecessor.milestone &&
           (dependency.type == DependencyType::FinishStart || dependency.type == DependencyType::FinishFinish);
}

bool holdsFinish(const Dependency& dependency, const Task& successor)
{
    return successor.milestone || dependency.type == DependencyType::FinishFinish ||
           dependency.type == DependencyType::StartFinish;
}

bool isLevelOfEffort(const Task& task)
{
    const std::optional<std::string_view> type = task.properties.find("Activity Type");
    return type == "Level of Effort" || type == "WBS Summary";
}

Worked lagOf(const Dependency& dependency)
{
    return Worked(std::llround(dependency.lagHours * 3600));
}

SiteTime earliestAllowed(const Dependency& dependency, const Task& predecessor, const WorkingTime& calendar)
{
    const SiteTime from = leadsFromFinish(dependency, predecessor) ? predecessor.finish : predecessor.start;
    const Worked lag = lagOf(dependency);
    return lag == Worked(0) ? from : calendar.finishAt(calendar.workedBy(from) + lag);
}

std::vector<BrokenDependency> brokenDependencies(const Project& project)
{
    const WorkingTimes calendars(project);
    const WorkingTime daily = everyDay();
    std::vector<BrokenDependency> broken;
    for (const Dependency& dependency : project.dependencies()) {
        const Task& predecessor = project.at(dependency.predecessor);
        const Task& successor = project.at(dependency.successor);
        const bool atFinish = holdsFinish(dependency, successor);
        const SiteTime time = atFinish ? successor.finish : successor.start;
        SiteTime earliest = std::min(earliestAllowed(dependency, predecessor, calendars.of(predecessor)),
                                     earliestAllowed(dependency, predecessor, calendars.of(successor)));
        if (ignoresCalendar(predecessor, calendars.of(predecessor)) ||
            ignoresCalendar(successor, calendars.of(successor))) {
            earliest = std::min(earliest, earliestAllowed(dependency, predecessor, daily));
        }
        const bool isHistory =
            (leadsFromFinish(dependency, predecessor) ? hasFinished(predecessor) : hasStarted(predecessor)) &&
            (atFinish ? hasFinished(successor) : hasStarted(successor));
        if (!isHistory && fallsShort(time, earliest, calendars.of(successor)) && !isLevelOfEffort(predecessor) &&
            !isWithin(project, predecessor.id, successor.id) && !isWithin(project, successor.id, predecessor.id)) {
            broken.push_back({dependency.id, time, earliest});
        }
    }
    return broken;
}

std::string dependencyText(const Project& project, const Dependency& dependency, const WorkingTimes& calendars)
{
    const Task& predecessor = project.at(dependency.predecessor);
    const Worked lag = lagOf(dependency);
    if (lag == Worked(0)) {
        return fmt::format("{} {}", predecessor.code, wordFor(dependency.type));
    }
    return fmt::format("{} {}{}{}", predecessor.code, wordFor(dependency.type), lag > Worked(0) ? "+" : "",
                       shortWorkText(lag, calendars.of(predecessor)));
}

Dependency parsePredecessor(const Project& project, std::string_view text)
{
    // An id may hold a sign or end in "FS", so the longest reading that is a task's id wins.
    if (const std::optional<Dependency> plain = idAndType(project, text)) {
        return *plain;
    }
    const std::size_t sign = text.find_last_of("+-");
    std::optional<Dependency> dependency =
        sign == std::string_view::npos ? std::nullopt : idAndType(project, text.substr(0, sign));
    if (!dependency) {
        throw Error({.cause = fmt::format("'{}' is not the id of a task, with or without a type and a lag; write it "
                                          "like A100 or A100SS+2d",
                                          text)});
    }
    const WorkingTimes calendars(project);
    const Worked lag = workIn(parseWorkSpan(text.substr(sign)), calendars.of(project.at(dependency->predecessor)));
    dependency->lagHours = static_cast<double>(lag.count()) / 3600;
    return *dependency;
}

} // namespace gantry
