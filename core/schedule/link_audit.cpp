#include "core/schedule/link_audit.h"

#include "core/project/folded_text.h"
#include "core/project/object_role.h"
#include "core/schedule/link_rules.h"
#include "core/schedule/task_queries.h"

#include <unordered_set>

namespace gantry {

bool isExisting(const Object& object)
{
    const std::string value = foldCase(trimmed(object.properties.find(existingProperty).value_or("")));
    return value == "yes" || value == "true" || value == "1";
}

LinkAudit auditLinks(const Project& project)
{
    LinkAudit audit{.idleRules = idleLinkRules(project)};
    std::unordered_set<ObjectId> accountedFor;
    std::unordered_set<TaskId> occupied;
    for (const Link& link : project.links()) {
        accountedFor.insert(link.object);
        occupied.insert(link.task);
    }
    for (const Route& route : project.table<Route>()) {
        occupied.insert(route.task);
    }
    for (const Crane& crane : project.table<Crane>()) {
        if (std::ranges::none_of(crane.parts, [&](ObjectId part) {
                return accountedFor.contains(part) || isExisting(project.at(part));
            })) {
            audit.unlinkedCranes.push_back(crane.id);
        }
        accountedFor.insert(crane.parts.begin(), crane.parts.end());
    }
    for (const Object& object : project.objects()) {
        if (!object.isGroup() && !accountedFor.contains(object.id) && !isExisting(object)) {
            (roleOf(object) == ObjectRole::Zone ? audit.unlinkedZones : audit.unlinkedObjects).push_back(object.id);
        }
    }
    for (const Task* task : tasksInOrder(project)) {
        if (task->origin == TaskOrigin::Dropped) {
            audit.orphanedTasks.push_back(task->id);
        } else if (!task->summary && !task->milestone && !occupied.contains(task->id)) {
            audit.emptyTasks.push_back(task->id);
        }
    }
    return audit;
}

} // namespace gantry
