#include "app/report/task_codes.h"

#include "app/report/phases.h"
#include "app/report/report_text.h"
#include "core/base/error.h"
#include "core/project/name_pattern.h"
#include "core/schedule/task_queries.h"

#include <QCollator>
#include <fmt/format.h>

#include <map>
#include <set>

namespace gantry {
namespace {

constexpr std::string_view phaseKey = "phase";
constexpr std::string_view modelKey = "model";
constexpr std::size_t mostObjectKeys = 30;
constexpr std::size_t mostObjectsSampled = 2000;

} // namespace

TaskCodes::TaskCodes(const Project& project) : m_project(project), m_links(project)
{
    for (const Phase& phase : phasesOf(project)) {
        for (const Task* task : phase.tasks) {
            m_phases.try_emplace(task->id, phase.name.empty() ? phase.code : phase.name);
        }
    }
}

std::string_view TaskCodes::ownValueOf(const Object& object, std::string_view key) const
{
    return foldCase(key) == modelKey ? m_project.at(object.model).name : object.properties.find(key).value_or("");
}

std::string TaskCodes::scheduleValueOf(const Task& task, std::string_view key) const
{
    for (const Task* above = &task; above != nullptr; above = m_project.find(above->parent)) {
        if (const auto value = above->properties.find(key)) {
            return std::string(*value);
        }
    }
    const auto phase = m_phases.find(task.id);
    return phase != m_phases.end() && foldCase(key) == phaseKey ? phase->second : std::string();
}

std::string TaskCodes::valueOf(const Task& task, std::string_view key) const
{
    if (std::string value = scheduleValueOf(task, key); !value.empty()) {
        return value;
    }
    std::map<std::string_view, std::size_t> counts;
    for (const Link* link : m_links.of(task.id)) {
        ++counts[ownValueOf(m_project.at(link->object), key)];
    }
    counts.erase("");
    const auto commonest = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
    return commonest == counts.end() ? std::string() : std::string(commonest->first);
}

std::string TaskCodes::valueOf(const Object& object, const Task& task, std::string_view key) const
{
    const std::string_view own = ownValueOf(object, key);
    return own.empty() ? scheduleValueOf(task, key) : std::string(own);
}

std::vector<const Task*> TaskCodes::tasksMatching(std::span<const Property> only) const
{
    std::vector<const Task*> tasks = tasksInOrder(m_project);
    std::erase_if(tasks, [&](const Task* task) { return task->summary && m_links.of(task->id).empty(); });
    std::map<std::string, std::vector<NamePattern>> patterns;
    for (const Property& wanted : only) {
        requireKey(wanted.key);
        patterns[foldCase(wanted.key)].emplace_back(wanted.value);
    }
    for (const auto& wanted : patterns) {
        std::erase_if(tasks, [&](const Task* task) {
            const std::string value = valueOf(*task, wanted.first);
            return std::ranges::none_of(wanted.second, [&](const NamePattern& one) { return one.matches(value); });
        });
    }
    if (tasks.empty()) {
        throw Error({.cause = only.empty() ? "there are no tasks to report on: import a schedule first"
                                           : fmt::format("no task has {}", describeFilter(only))});
    }
    return tasks;
}

std::vector<TaskGroup> TaskCodes::grouped(std::span<const Task* const> tasks, std::string_view key) const
{
    if (key.empty()) {
        return {{.tasks = {tasks.begin(), tasks.end()}}};
    }
    std::vector<TaskGroup> groups;
    std::unordered_map<std::string, std::size_t> places;
    for (const Task* task : tasks) {
        const std::string value = valueOf(*task, key);
        const auto [place, isNew] = places.try_emplace(foldCase(value), groups.size());
        if (isNew) {
            groups.push_back({value});
        }
        groups[place->second].tasks.push_back(task);
    }
    if (foldCase(key) != phaseKey) {
        QCollator order{QLocale(QLocale::English)};
        order.setNumericMode(true);
        std::ranges::stable_sort(groups, order,
                                 [](const TaskGroup& group) { return QString::fromStdString(group.name); });
    }
    for (TaskGroup& unnamed : std::ranges::stable_partition(groups, [](auto& group) { return !group.name.empty(); })) {
        unnamed.name = fmt::format("No {}", key);
    }
    return groups;
}

void TaskCodes::requireKey(std::string_view key) const
{
    if (std::ranges::all_of(m_project.tasks(), [&](const Task& task) { return valueOf(task, key).empty(); })) {
        throw Error({.cause = fmt::format("no task, and no object of a task, has '{}'; they have {}", key,
                                          joinedFacts(keys(), ", "))});
    }
}

std::vector<std::string> TaskCodes::keys() const
{
    std::vector<std::string> keys{std::string(phaseKey)};
    std::set<std::string> seen{keys.front()};
    const auto add = [&](std::string_view key) {
        if (seen.insert(foldCase(key)).second) {
            keys.emplace_back(key);
        }
    };
    for (const Task& task : m_project.tasks()) {
        for (const Property& property : task.properties.entries()) {
            add(property.key);
        }
    }
    const std::size_t most = keys.size() + mostObjectKeys;
    const std::size_t stride = m_project.links().size() / mostObjectsSampled + 1;
    std::size_t index = 0;
    for (const Link& link : m_project.links()) {
        if (index++ % stride != 0) {
            continue;
        }
        add(modelKey);
        for (const Property& property : m_project.at(link.object).properties.entries()) {
            // An IFC file's property sets, whose keys have a dot, run to hundreds.
            if (keys.size() < most && property.key.find('.') == std::string::npos) {
                add(property.key);
            }
        }
    }
    return keys;
}

std::string describeFilter(std::span<const Property> only)
{
    std::vector<std::string> parts;
    for (const Property& wanted : only) {
        parts.push_back(wanted.key + " = " + wanted.value);
    }
    return joinedFacts(parts, ", ");
}

} // namespace gantry
