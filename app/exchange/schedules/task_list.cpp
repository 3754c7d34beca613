#include "app/exchange/schedules/task_list.h"

#include "app/exchange/schedules/schedule_limits.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/project/name_pattern.h"

#include <fmt/format.h>

namespace gantry {

TaskList::TaskList(PlaceOf placeOf, std::string badTextAdvice, std::size_t expectedTasks)
    : m_placeOf(std::move(placeOf)), m_badTextAdvice(std::move(badTextAdvice))
{
    checkTaskCount(expectedTasks);
    m_schedule.tasks.reserve(expectedTasks);
    m_whereById.reserve(expectedTasks);
    m_schedule.hasPatterns = false;
    m_schedule.hasKinds = false;
}

std::size_t TaskList::add(SourceTask entry, std::size_t where)
{
    checkTaskCount(m_schedule.tasks.size() + 1);
    checkId(entry.task.code, where);
    checkText(entry.task, where);
    putDatesInOrder(entry, where);
    m_depths.push_back(entry.parent ? m_depths[*entry.parent] + 1 : 0);
    if (m_depths.back() > schedule_limits::nesting) {
        throw Error({.place = m_placeOf(where),
                     .cause = fmt::format("the task lies more than {} levels deep, which is the limit",
                                          schedule_limits::nesting)});
    }
    if (entry.parent) {
        m_schedule.tasks[*entry.parent].task.summary = true;
        m_schedule.tasks[*entry.parent].task.milestone = false;
    }
    m_schedule.tasks.push_back(std::move(entry));
    return m_schedule.tasks.size() - 1;
}

void TaskList::checkId(const std::string& id, std::size_t where)
{
    const auto fail = [&](std::string cause) { throw Error({.place = m_placeOf(where), .cause = std::move(cause)}); };
    if (id.empty()) {
        fail("the task has no id");
    }
    if (id.size() > schedule_limits::idBytes) {
        fail(
            fmt::format("{} is longer than the {} bytes allowed for an id", quotedValue(id), schedule_limits::idBytes));
    }
    if (const auto [first, isNew] = m_whereById.try_emplace(foldCase(id), where); !isNew) {
        fail(hasBadBytes(id) ? quotedValue(id) + " " + m_badTextAdvice
                             : fmt::format("the id {} is already used at {}; give each task an id of its own",
                                           quotedValue(id), m_placeOf(first->second)));
    }
}

void TaskList::checkText(const Task& task, std::size_t where)
{
    const auto check = [&](const std::string& text) {
        constexpr std::size_t bytesOfEmptyText = 32;
        m_textBytes += bytesOfEmptyText + text.size();
        if (hasBadBytes(text)) {
            m_badText.add(
                [&] { return fmt::format("{}: {} {}", m_placeOf(where), quotedValue(text), m_badTextAdvice); });
        }
    };
    check(task.name);
    check(task.code);
    for (const Property& property : task.properties.entries()) {
        check(property.key);
        check(property.value);
    }
    checkKeptText(m_textBytes);
}

/// Progress that was entered but not rescheduled leaves such dates behind, and so does a task of no length that lies
/// between the end of one working day and the start of the next.
void TaskList::putDatesInOrder(SourceTask& entry, std::size_t where)
{
    Task& task = entry.task;
    if (entry.planned) {
        entry.planned->finish = std::max(entry.planned->start, entry.planned->finish);
    }
    if (task.baselineStart && task.baselineFinish) {
        task.baselineFinish = std::max(task.baselineStart, task.baselineFinish);
    }
    if (task.finish >= task.start) {
        return;
    }
    const Period written = task.period();
    const bool keepsLength = entry.planned && task.actualStart.has_value() != task.actualFinish.has_value();
    const auto length = keepsLength ? entry.planned->finish - entry.planned->start : SiteTime::duration();
    if (task.actualFinish) {
        task.start = task.finish - length;
        task.actualStart = task.actualStart ? std::optional(task.start) : std::nullopt;
    } else {
        task.finish = task.start + length;
    }
    m_reversed.add([&] {
        return fmt::format("{}: task {} finishes ({}) before it starts ({}), so it was taken to run from {} to {}",
                           m_placeOf(where), quotedValue(task.code), formatTime(written.finish),
                           formatTime(written.start), formatTime(task.start), formatTime(task.finish));
    });
}

void TaskList::addDependency(const SourceDependency& dependency)
{
    checkDependencyCount(m_schedule.dependencies.size() + 1);
    if (dependency.predecessor != dependency.successor) {
        m_schedule.dependencies.push_back(dependency);
        return;
    }
    m_selfLinks.add([&] {
        return fmt::format("task {} is its own predecessor, so that dependency was left out",
                           quotedValue(m_schedule.tasks[dependency.successor].task.code));
    });
}

SourceSchedule TaskList::take()
{
    for (const RepeatedWarning* warning : {&m_badText, &m_reversed, &m_selfLinks}) {
        warning->appendTo(m_schedule.warnings);
    }
    return std::move(m_schedule);
}

void checkTaskCount(std::size_t count)
{
    if (count > schedule_limits::tasks) {
        throw Error({.cause = "has more than " + counted(schedule_limits::tasks, "task") + ", which is the limit"});
    }
}

void checkDependencyCount(std::size_t count)
{
    if (count > schedule_limits::dependencies) {
        throw Error({.cause = "has more than " + formatCount(schedule_limits::dependencies) +
                              " dependencies, which is the limit"});
    }
}

void checkKeptText(std::size_t bytes)
{
    if (bytes > schedule_limits::keptTextMegabytes * 1'000'000) {
        throw Error({.cause = fmt::format("its names and values come to more than {} MB, which is the limit",
                                          schedule_limits::keptTextMegabytes)});
    }
}

} // namespace gantry
