#include "app/window/tasks/task_facts.h"

#include "app/window/shell/failure.h"
#include "core/project/name_pattern.h"
#include "core/schedule/critical_path.h"
#include "core/schedule/dependency_rules.h"
#include "core/schedule/task_queries.h"
#include "core/schedule/variance.h"

#include <set>

namespace gantry {
namespace {

constexpr std::size_t mostValuesOfACode = 100;

bool isLate(const Project& project, const Task& task, const WorkingTimes& calendars)
{
    const std::optional<SiteTime> dataDate = dataDateOf(project, task.schedule);
    return finishVariance(task, calendars).value_or(Worked(0)) >= calendars.of(task).dayLength() ||
           (dataDate && !hasFinished(task) && task.percentComplete != 100 && task.finish < *dataDate);
}

std::string wordsOf(const Task& task)
{
    std::string words = task.code + '\n' + task.name;
    for (const Property& property : task.properties.entries()) {
        words += '\n' + property.value;
    }
    return foldCase(words);
}

} // namespace

TaskFacts::TaskFacts(Project project)
    : m_project(std::move(project)), m_calendars(m_project), m_rows(1),
      m_rowOfTask(static_cast<std::size_t>(m_project.tasks().lastId()) + 1)
{
    addTasks();
    addLinks();
    addDependencies();
    addCodes();
}

std::size_t TaskFacts::rowOf(TaskId task) const
{
    const auto slot = static_cast<std::size_t>(task.value);
    return slot < m_rowOfTask.size() ? m_rowOfTask[slot] : 0;
}

void TaskFacts::addTasks()
{
    std::optional<CriticalPath> path;
    m_loop = failureOf([&] { path.emplace(m_project); }).value_or(QString());
    m_extent = schedulePeriod(m_project).value_or(Period());
    m_rows.reserve(m_project.tasks().size() + 1);
    for (const Task* task : tasksInOrder(m_project)) {
        m_extent = {std::min(m_extent.start, task->baselineStart.value_or(task->start)),
                    std::max(m_extent.finish, task->baselineFinish.value_or(task->finish))};
        if (!task->summary && task->code.size() > m_longestCode.size()) {
            m_longestCode = task->code;
        }
        m_rowOfTask[static_cast<std::size_t>(task->id.value)] = m_rows.size();
        m_rows.push_back({.task = task,
                          .id = task->id,
                          .parent = rowOf(task->parent),
                          .kind = task->kind,
                          .totalFloat = path ? path->totalFloat(task->id) : std::nullopt,
                          .isLate = isLate(m_project, *task, m_calendars),
                          .isUnlinked = !task->summary && !task->milestone,
                          .words = wordsOf(*task)});
    }
}

void TaskFacts::addLinks()
{
    std::vector<std::array<std::size_t, wordsFor(LinkKind()).size()>> linksOfKind(m_rows.size());
    for (const Link& link : m_project.links()) {
        Row& row = m_rows[rowOf(link.task)];
        auto& counts = linksOfKind[rowOf(link.task)];
        ++row.objects;
        row.isUnlinked = false;
        if (++counts.at(static_cast<std::size_t>(link.kind)) > counts.at(static_cast<std::size_t>(row.kind))) {
            row.kind = link.kind;
        }
    }
    for (const Route& route : m_project.table<Route>()) {
        m_rows[rowOf(route.task)].isUnlinked = false;
    }
}

void TaskFacts::addDependencies()
{
    for (const Dependency& dependency : m_project.dependencies()) {
        m_rows[rowOf(dependency.successor)].predecessors.push_back(&dependency);
        m_rows[rowOf(dependency.predecessor)].successors.push_back(&dependency);
    }
    for (const BrokenDependency& broken : brokenDependencies(m_project)) {
        m_broken.insert(broken.dependency);
    }
}

void TaskFacts::addCodes()
{
    std::map<std::string_view, std::set<std::string_view>> valuesOfKeys;
    for (const Task& task : m_project.tasks()) {
        for (const Property& property : task.properties.entries()) {
            if (auto& values = valuesOfKeys[property.key]; values.size() <= mostValuesOfACode) {
                values.insert(property.value);
            }
        }
    }
    for (const auto& [key, values] : valuesOfKeys) {
        if (values.size() <= mostValuesOfACode) {
            m_codes.push_back({std::string(key), {values.begin(), values.end()}});
        }
    }
}

} // namespace gantry
