#include "app/actions/crane_changes.h"

#include "core/scene/cranes/crane_edits.h"
#include "core/scene/cranes/crane_limits.h"
#include "core/scene/cranes/load_chart.h"
#include "core/scene/route_edits.h"
#include "core/scene/route_motion.h"
#include "core/schedule/link_rules.h"
#include "core/schedule/links.h"

namespace gantry {

Crane CranePlan::checked() const
{
    Crane result = crane;
    checkCrane(result);
    if (typicalChart) {
        result.chart = gantry::typicalChart(result);
    }
    return result;
}

CranePlan planOf(const Crane& crane)
{
    return {.crane = crane, .typicalChart = hasTypicalChart(crane)};
}

CranePlan planAsKind(CranePlan plan, CraneKind kind)
{
    const Crane old = std::move(plan.crane);
    plan.crane = typicalCrane(kind);
    plan.crane.id = old.id;
    plan.crane.name = old.name;
    plan.crane.base = old.base;
    plan.crane.headingDegrees = old.headingDegrees;
    plan.typicalChart = true;
    return plan;
}

CraneId applyCranePlan(Project& draft, const CranePlan& plan)
{
    const CraneId id = putCrane(draft, plan.checked());
    applyLinkRules(draft);
    if (plan.tasks) {
        const Crane crane = draft.at(id);
        std::vector<TaskId> others;
        for (const Task* task : tasksOfCrane(draft, crane)) {
            if (std::ranges::find(*plan.tasks, task->id) == plan.tasks->end()) {
                others.push_back(task->id);
            }
        }
        for (const TaskId task : others) {
            unlinkObjects(draft, crane.parts, task);
        }
        for (const TaskId task : *plan.tasks) {
            linkObjects(draft, crane.parts, task, LinkKind::Temporary);
        }
    }
    return id;
}

Change craneChange(const Project& project, const CranePlan& plan)
{
    Project draft = project;
    const CraneId id = applyCranePlan(draft, plan);
    return {(plan.crane.id ? "Change crane " : "Add crane ") + draft.at(id).name, project, draft};
}

Change removeCraneChange(const Project& project, CraneId crane)
{
    Project draft = project;
    removeCrane(draft, crane);
    return {"Remove crane " + project.at(crane).name, project, draft};
}

std::vector<const Task*> tasksOfCrane(const Project& project, const Crane& crane)
{
    std::vector<const Task*> tasks;
    for (const Link& link : project.links()) {
        if (std::ranges::binary_search(crane.parts, link.object) &&
            std::ranges::find(tasks, link.task, &Task::id) == tasks.end()) {
            tasks.push_back(&project.at(link.task));
        }
    }
    std::ranges::stable_sort(tasks, {}, &Task::start);
    return tasks;
}

std::vector<const Route*> liftsOfCrane(const Project& project, CraneId crane)
{
    std::vector<const Route*> lifts = routesInOrder(project);
    std::erase_if(lifts, [&](const Route* route) { return !crane || route->crane != crane; });
    return lifts;
}

} // namespace gantry
