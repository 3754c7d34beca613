#include "core/schedule/schedule_effects.h"

#include "core/base/number_text.h"
#include "core/schedule/dependency_rules.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

#include <unordered_set>

namespace gantry {
namespace {

/// The first, and how many more there are.
void addFirst(const std::vector<std::string>& alike, std::vector<std::string>& warnings)
{
    if (!alike.empty()) {
        warnings.push_back(alike.front() +
                           (alike.size() > 1 ? fmt::format(" (and {} more)", formatCount(alike.size() - 1)) : ""));
    }
}

std::vector<std::string> newlyBroken(const Project& before, const Project& after)
{
    std::unordered_set<DependencyId> known;
    for (const BrokenDependency& broken : brokenDependencies(before)) {
        known.insert(broken.dependency);
    }
    const WorkingTimes calendars(after);
    std::vector<std::string> warnings;
    for (const BrokenDependency& broken : brokenDependencies(after)) {
        if (const Dependency& dependency = after.at(broken.dependency); !known.contains(dependency.id)) {
            warnings.push_back(fmt::format("task {} is too early for its dependency {}",
                                           describeTask(after.at(dependency.successor)),
                                           dependencyText(after, dependency, calendars)));
        }
    }
    return warnings;
}

bool isCutShort(const Project& project, const Route& route)
{
    const Task& task = project.at(route.task);
    return std::max(route.fromSeconds, route.untilSeconds).value_or(0) > (task.finish - task.start).count();
}

bool liesOutsideParent(const Project& project, const Task& task)
{
    const Task* parent = project.find(task.parent);
    return parent != nullptr && !parent->summary && (task.start < parent->start || task.finish > parent->finish);
}

template <typename Record, typename Fault, typename Wording>
std::vector<std::string> newFaults(const Project& before, const Project& after, const Fault& hasFault,
                                   const Wording& wording)
{
    std::vector<std::string> warnings;
    for (const Record& record : after.table<Record>()) {
        const Record* was = before.find(record.id);
        if (hasFault(after, record) && (was == nullptr || !hasFault(before, *was))) {
            warnings.push_back(wording(record));
        }
    }
    return warnings;
}

std::vector<std::string> undoneByRefresh(const Project& before, const Project& after)
{
    std::vector<std::string> warnings;
    before.tasks().forEachDifference(after.tasks(), [&](const auto& was, const auto& is) {
        if (was && !is && was->origin == TaskOrigin::Imported) {
            warnings.push_back(fmt::format("task {} will come back with the next import, unless it has left the file",
                                           describeTask(*was)));
        }
    });
    before.dependencies().forEachDifference(after.dependencies(), [&](const auto& was, const auto& is) {
        if (was && !is && !was->local && after.find(was->predecessor) && after.find(was->successor)) {
            warnings.push_back(fmt::format(
                "the dependency of {} on {} will come back with the next import, unless it has left the file",
                after.at(was->successor).code, after.at(was->predecessor).code));
        }
    });
    return warnings;
}

} // namespace

std::vector<TaskMove> movedTasks(const Project& before, const Project& after)
{
    std::vector<TaskMove> moves;
    before.tasks().forEachDifference(after.tasks(), [&](const auto& was, const auto& is) {
        if (was && is && !is->summary && was->period() != is->period()) {
            moves.push_back({is->id, was->period(), is->period()});
        }
    });
    std::ranges::stable_sort(moves, {}, [](const TaskMove& move) { return move.after.start; });
    return moves;
}

std::vector<std::string> scheduleWarnings(const Project& before, const Project& after)
{
    const auto cutRoute = [&](const Route& route) {
        return fmt::format("task {} is too short for its route, which is cut to fit",
                           describeTask(after.at(route.task)));
    };
    const auto straySubTask = [&](const Task& task) {
        return fmt::format("task {} lies outside the dates of its parent, {}", describeTask(task),
                           after.at(task.parent).code);
    };
    std::vector<std::string> warnings;
    addFirst(newlyBroken(before, after), warnings);
    addFirst(newFaults<Route>(before, after, isCutShort, cutRoute), warnings);
    addFirst(newFaults<Task>(before, after, liesOutsideParent, straySubTask), warnings);
    addFirst(undoneByRefresh(before, after), warnings);
    return warnings;
}

} // namespace gantry
