#include "core/schedule/critical_path.h"

#include "core/schedule/dependency_rules.h"
#include "core/schedule/rescheduling.h"
#include "core/schedule/task_queries.h"

#include <ranges>

namespace gantry {
namespace {

constexpr Worked second{1};

/// The latest that a task's ends may be. endOfTime is no limit.
struct Latest {
    SiteTime start = endOfTime;
    SiteTime finish = endOfTime;
};

void lower(SiteTime& limit, SiteTime time)
{
    limit = std::min(limit, time);
}

/// Goes through the network from its end.
class BackwardPass {
public:
    BackwardPass(const Project& project, PerTask<std::optional<Worked>>& floats)
        : m_project(project), m_network(project), m_calendars(project), m_allowed(project), m_reached(project),
          m_floats(floats)
    {
        for (const Task& task : project.tasks()) {
            SiteTime& finish = m_finishes.try_emplace(task.schedule, SiteTime::min()).first->second;
            finish = task.summary ? finish : std::max(finish, task.finish);
        }
    }

    void run()
    {
        for (const auto& [id, closes] : m_network.order() | std::views::reverse) {
            if (closes) {
                inherit(m_project.at(id));
            } else {
                settle(m_project.at(id));
            }
        }
    }

private:
    /// What follows a summary follows all its tasks, and what starts with it starts with the first.
    void inherit(const Task& task)
    {
        Latest& allowed = m_allowed[task.id];
        lower(allowed.finish, task.summary ? endOfTime : m_finishes[task.schedule]);
        if (const Task* summary = m_project.find(m_network.summaryOf(task.id))) {
            lower(allowed.finish, m_allowed[summary->id].finish);
            lower(allowed.start, task.start == summary->start ? m_allowed[summary->id].start : endOfTime);
        }
    }

    void settle(const Task& task)
    {
        if (!task.summary && !hasFinished(task) && !isLevelOfEffort(task)) {
            measure(task);
        }
        const Latest& reached = m_reached[task.id];
        for (const Dependency* dependency : m_network.dependenciesInto(task.id)) {
            limitPredecessor(*dependency, holdsFinish(*dependency, task) ? reached.finish : reached.start);
        }
        if (const TaskId leader = m_network.leaderOf(task.id); leader && reached.start != endOfTime) {
            const WorkingTime& calendar = m_calendars.of(task);
            const Worked start = calendar.workedBy(m_project.at(leader).start);
            lower(m_allowed[leader].start, calendar.startAt(start + calendar.between(task.start, reached.start)));
        }
        if (const Task* summary = m_project.find(m_network.summaryOf(task.id))) {
            lower(m_reached[summary->id].start, reached.start);
            lower(m_reached[summary->id].finish, task.finish == summary->finish ? reached.finish : endOfTime);
            if (const std::optional<Worked> own = m_floats[task.id]) {
                m_floats[summary->id] = std::min(m_floats[summary->id].value_or(*own), *own);
            }
        }
    }

    void measure(const Task& task)
    {
        const WorkingTime& calendar = m_calendars.of(task);
        const Latest& allowed = m_allowed[task.id];
        const Worked finishFloat = calendar.between(task.finish, allowed.finish);
        const bool startIsLimited = !hasStarted(task) && allowed.start != endOfTime;
        const Worked slack =
            startIsLimited ? std::min(finishFloat, calendar.between(task.start, allowed.start)) : finishFloat;
        m_floats[task.id] = slack;

        Latest& reached = m_reached[task.id];
        if (!hasStarted(task)) {
            reached.start = calendar.startAt(calendar.workedBy(task.start) + slack);
        }
        const Worked finish = calendar.workedBy(task.finish) + (stretches(task) ? finishFloat : slack);
        const bool opensAShift = task.milestone && calendar.between(task.finish - second, task.finish) == Worked(0) &&
                                 !calendar.isOffHours(task.finish);
        reached.finish = std::max(task.finish, opensAShift ? calendar.startAt(finish) : calendar.finishAt(finish));
        lower(reached.finish, std::max(allowed.finish, calendar.finishAt(finish)));
    }

    void limitPredecessor(const Dependency& dependency, SiteTime latest)
    {
        if (latest == endOfTime) {
            return;
        }
        const Task& predecessor = m_project.at(dependency.predecessor);
        const WorkingTime& calendar = m_calendars.of(predecessor);
        const Worked lag = lagOf(dependency);
        Latest& allowed = m_allowed[predecessor.id];
        lower(leadsFromFinish(dependency, predecessor) ? allowed.finish : allowed.start,
              lag == Worked(0) ? latest : calendar.startAt(calendar.workedBy(latest) - lag));
    }

    const Project& m_project;
    TaskNetwork m_network;
    WorkingTimes m_calendars;
    std::unordered_map<std::string_view, SiteTime> m_finishes; ///< Of each schedule.
    PerTask<Latest> m_allowed;                                 ///< By what follows the task.
    PerTask<Latest> m_reached;                                 ///< By the task, when it has used up its float.
    PerTask<std::optional<Worked>>& m_floats;
};

} // namespace

CriticalPath::CriticalPath(const Project& project) : m_floats(project)
{
    BackwardPass(project, m_floats).run();
}

} // namespace gantry
