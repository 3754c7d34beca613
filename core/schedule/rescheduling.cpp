#include "core/schedule/rescheduling.h"

#include "core/base/error.h"
#include "core/schedule/dependency_rules.h"
#include "core/schedule/task_network.h"
#include "core/schedule/task_queries.h"

#include <unordered_set>

namespace gantry {
namespace {

using std::chrono::seconds;

/// A route counts elapsed time from its task's start, but a task that moves has its weekends in other places.
void keepRoutesInside(Project& draft, const Task& task, const Period& period)
{
    std::vector<Route> routes;
    std::ranges::copy_if(draft.table<Route>(), std::back_inserter(routes), [&](const Route& route) {
        return route.task == task.id && (route.fromSeconds || route.untilSeconds);
    });
    if (routes.empty()) {
        return;
    }
    const Calendar* own = draft.find(task.calendar);
    const WorkingTime calendar = own != nullptr ? WorkingTime(*own) : WorkingTime();
    const bool keepsToCalendar = !calendar.isOffHours(period.start) && !calendar.isOffHours(period.finish);
    const auto isDisplaced = [&](const Route& route) {
        const seconds from(route.fromSeconds.value_or(0));
        const bool isSqueezed = seconds(route.untilSeconds.value_or(from.count())) > period.finish - period.start;
        return isSqueezed ||
               (keepsToCalendar && !calendar.isOffHours(task.start + from) && calendar.isOffHours(period.start + from));
    };
    if (std::ranges::none_of(routes, isDisplaced)) {
        return;
    }
    const Worked by = calendar.between(task.start, period.start);
    for (Route& route : routes) {
        const SiteTime from = task.start + seconds(route.fromSeconds.value_or(0));
        const Period moved =
            calendar.shifted({from, route.untilSeconds ? task.start + seconds(*route.untilSeconds) : task.finish}, by);
        const auto offsetOf = [&](SiteTime time) { return std::max(time - period.start, seconds(0)).count(); };
        route.fromSeconds = route.fromSeconds ? std::optional(offsetOf(moved.start)) : std::nullopt;
        route.untilSeconds = route.untilSeconds ? std::optional(offsetOf(moved.finish)) : std::nullopt;
        draft.put(std::move(route));
    }
}

void putDates(Project& draft, Task task, const Period& period)
{
    if (period.start < siteTime(1, 1, 1) || period.finish >= siteTime(10'000, 1, 1)) {
        throw Error({.place = "task " + describeTask(task), .cause = "its dates would leave the years 1 to 9999"});
    }
    if (task.origin != TaskOrigin::Local) {
        const Period source{task.sourceStart.value_or(task.start), task.sourceFinish.value_or(task.finish)};
        task.sourceStart = source == period ? std::nullopt : std::optional(source.start);
        task.sourceFinish = source == period ? std::nullopt : std::optional(source.finish);
    }
    task.start = period.start;
    task.finish = period.finish;
    draft.put(std::move(task));
}

/// The earliest that a task's ends may be.
struct Limits {
    std::optional<SiteTime> start;
    std::optional<SiteTime> finish;
    bool stirred = false; ///< Something that it waits for has changed.
};

/// Of the tasks under a summary.
struct RollUp {
    Period period{endOfTime, SiteTime::min()};
    bool stirred = false;
};

class Rescheduler {
public:
    Rescheduler(Project& draft, const Project& before, Successors successors, std::span<const DependencyId> mended)
        : m_draft(draft), m_edited(draft), m_before(before), m_successors(successors),
          m_mended(mended.begin(), mended.end()), m_calendars(draft),
          m_network(m_edited, successors == Successors::Stay ? TaskNetwork::Ties::TreeOnly : TaskNetwork::Ties::All),
          m_limits(draft), m_rollUps(draft)
    {
        for (const Route& route : draft.table<Route>()) {
            m_routed.insert(route.task);
        }
        before.tasks().forEachDifference(draft.tasks(), [&](const auto& was, const auto& is) {
            for (TaskId above = is ? TaskId() : was->parent; draft.find(above); above = draft.at(above).parent) {
                m_rollUps[above].stirred = true;
            }
        });
    }

    void run()
    {
        for (const auto& [id, closes] : m_network.order()) {
            const Task& task = m_edited.at(id);
            if (closes) {
                close(task);
            } else {
                open(task);
            }
        }
    }

private:
    void open(const Task& task)
    {
        Limits& limits = m_limits[task.id];
        if (const Task* parent = m_edited.find(task.parent); parent != nullptr && parent->summary) {
            limits = m_limits[parent->id];
            limits.finish = task.finish == parent->finish ? limits.finish : std::nullopt;
        }
        for (const Dependency* dependency : m_network.dependenciesInto(task.id)) {
            addLimit(*dependency, task, limits);
        }
        if (task.summary || hasFinished(task)) {
            return;
        }
        const WorkingTime& calendar = m_calendars.of(task);
        Period period = followingLeader(task, calendar);
        if (limits.stirred) {
            const bool isFree = !hasStarted(task) && !m_network.leaderOf(task.id) && !hasMoved(task);
            if (m_successors == Successors::Pull && isFree) {
                period = pulled(task, limits, calendar);
            }
            period = pushed(task, period, limits, calendar);
        }
        move(task, period);
    }

    void close(const Task& task)
    {
        if (const RollUp& own = m_rollUps[task.id]; task.summary && own.stirred && own.period.start != endOfTime) {
            move(task, own.period);
        }
        if (const TaskId summary = m_network.summaryOf(task.id)) {
            const Task& now = m_draft.at(task.id);
            RollUp& above = m_rollUps[summary];
            above.period = {std::min(above.period.start, now.start), std::max(above.period.finish, now.finish)};
            above.stirred = above.stirred || hasMoved(now);
        }
    }

    bool hasMoved(const Task& task) const
    {
        const Task* was = m_before.find(task.id);
        return was == nullptr || was->period() != task.period();
    }

    void addLimit(const Dependency& dependency, const Task& task, Limits& limits) const
    {
        const Task& predecessor = m_draft.at(dependency.predecessor);
        const bool isMended = m_mended.contains(dependency.id);
        const bool stirs = isMended || hasMoved(predecessor);
        if (!stirs && m_successors == Successors::Push) {
            return;
        }
        const WorkingTime& lagCalendar = m_calendars.of(predecessor);
        const bool atFinish = holdsFinish(dependency, task);
        SiteTime earliest = earliestAllowed(dependency, predecessor, lagCalendar);
        const Task* wasPredecessor = m_before.find(predecessor.id);
        const Task* was = m_before.find(task.id);
        if (m_successors == Successors::Push && !isMended && wasPredecessor != nullptr && was != nullptr) {
            const SiteTime wasEarliest = earliestAllowed(dependency, *wasPredecessor, lagCalendar);
            const SiteTime wasTime = atFinish ? was->finish : was->start;
            const WorkingTime& calendar = m_calendars.of(task);
            if (earliest <= wasEarliest) {
                return;
            }
            if (const Worked lap = calendar.between(wasTime, wasEarliest); lap > Worked(0)) {
                earliest = calendar.finishAt(calendar.workedBy(earliest) - lap);
            }
        }
        std::optional<SiteTime>& limit = atFinish ? limits.finish : limits.start;
        limit = std::max(limit.value_or(earliest), earliest);
        limits.stirred = limits.stirred || stirs;
    }

    Period followingLeader(const Task& task, const WorkingTime& calendar) const
    {
        const Task* wasLeader = m_before.find(m_network.leaderOf(task.id));
        if (wasLeader == nullptr || hasStarted(task) || hasMoved(task)) {
            return task.period();
        }
        return calendar.shifted(task.period(), calendar.between(wasLeader->start, m_draft.at(wasLeader->id).start));
    }

    Period pulled(const Task& task, const Limits& limits, const WorkingTime& calendar) const
    {
        std::optional<Worked> by;
        if (limits.start) {
            by = calendar.between(task.start, *limits.start);
        }
        if (limits.finish && !stretches(task)) {
            by = std::max(by.value_or(Worked::min()), calendar.between(task.finish, *limits.finish));
        }
        Period period = task.period();
        if (by && *by < Worked(0)) {
            const std::optional<SiteTime> dataDate = dataDateOf(m_edited, task.schedule);
            const Worked room = dataDate ? std::min(calendar.between(task.start, *dataDate), Worked(0)) : *by;
            period = calendar.shifted(period, std::max(*by, room));
        }
        if (limits.finish && stretches(task) && calendar.between(period.start, *limits.finish) > Worked(0)) {
            period.finish = calendar.finishAt(calendar.workedBy(*limits.finish));
        }
        return period;
    }

    static Period pushed(const Task& task, Period period, const Limits& limits, const WorkingTime& calendar)
    {
        if (limits.start && !hasStarted(task) && period.start < *limits.start) {
            period = calendar.shifted(period, calendar.between(period.start, *limits.start));
            if (period.start < *limits.start) {
                period = calendar.startingAt(period, calendar.startAt(calendar.workedBy(*limits.start)));
            }
        }
        if (isLevelOfEffort(task) && period.start < task.finish) {
            period.finish = std::min(period.finish, task.finish);
        }
        if (limits.finish && period.finish < *limits.finish) {
            if (!stretches(task)) {
                period = calendar.shifted(period, calendar.between(period.finish, *limits.finish));
            }
            if (task.milestone && period.finish < *limits.finish) {
                period = calendar.startingAt(period, calendar.startAt(calendar.workedBy(*limits.finish)));
            }
            period.finish = std::max(period.finish, *limits.finish);
        }
        return period;
    }

    void move(const Task& task, const Period& period)
    {
        if (period != task.period()) {
            if (m_routed.contains(task.id)) {
                keepRoutesInside(m_draft, task, period);
            }
            putDates(m_draft, task, period);
        }
    }

    Project& m_draft;
    const Project m_edited; ///< The draft as it came.
    const Project& m_before;
    Successors m_successors;
    std::unordered_set<DependencyId> m_mended;
    std::unordered_set<TaskId> m_routed;
    WorkingTimes m_calendars;
    TaskNetwork m_network;
    PerTask<Limits> m_limits;
    PerTask<RollUp> m_rollUps;
};

} // namespace

void setTaskDates(Project& draft, TaskId task, const Period& period)
{
    if (Task was = draft.at(task); was.period() != period) {
        keepRoutesInside(draft, was, period);
        putDates(draft, std::move(was), period);
    }
}

void reschedule(Project& draft, const Project& before, Successors successors, std::span<const DependencyId> mended)
{
    Rescheduler(draft, before, successors, mended).run();
}

bool stretches(const Task& task)
{
    return hasStarted(task) || (task.kind == LinkKind::Temporary && !task.milestone) || isLevelOfEffort(task);
}

} // namespace gantry
