#include "core/schedule/task_removal.h"

#include "core/project/orphaned_findings.h"

#include <unordered_set>

namespace gantry {

void removeTasks(Project& draft, std::span<const TaskId> tasks)
{
    const Project before = draft;
    const std::unordered_set<TaskId> doomed(tasks.begin(), tasks.end());
    for (const Task& task : before.tasks()) {
        if (doomed.contains(task.id)) {
            draft.table<Task>().remove(task.id);
        } else if (doomed.contains(task.parent)) {
            Task orphan = task;
            while (doomed.contains(orphan.parent)) {
                orphan.parent = before.at(orphan.parent).parent;
            }
            draft.put(std::move(orphan));
        }
    }
    const auto refersToDoomed = [&](const auto& record) { return doomed.contains(record.task); };
    draft.table<LinkRule>().removeIf(refersToDoomed);
    draft.table<Link>().removeIf(refersToDoomed);
    draft.table<LinkExclusion>().removeIf(refersToDoomed);
    draft.table<Route>().removeIf(refersToDoomed);
    draft.table<EgressPoint>().removeIf(refersToDoomed);
    draft.table<Dependency>().removeIf(
        [&](const Dependency& one) { return doomed.contains(one.predecessor) || doomed.contains(one.successor); });
    resolveFindingsOf(draft, doomed, &Finding::task, &Finding::otherTask);
}

} // namespace gantry
