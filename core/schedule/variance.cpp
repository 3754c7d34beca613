#include "core/schedule/variance.h"

#include <unordered_set>

namespace gantry {

std::optional<Worked> finishVariance(const Task& task, const WorkingTimes& calendars)
{
    return task.baselineFinish ? std::optional(calendars.of(task).between(*task.baselineFinish, task.finish))
                               : std::nullopt;
}

std::map<ObjectId, Variance> objectVariances(const Project& project)
{
    std::unordered_set<ObjectId> built;
    for (const Link& link : project.links()) {
        if (link.kind == LinkKind::Build) {
            built.insert(link.object);
        }
    }
    const WorkingTimes calendars(project);
    std::map<ObjectId, Variance> variances;
    for (const Link& link : project.links()) {
        if (link.kind != LinkKind::Build && built.contains(link.object)) {
            continue;
        }
        const Task& task = project.at(link.task);
        const double days = calendars.of(task).daysIn(finishVariance(task, calendars).value_or(Worked(0)));
        if (days >= 1) {
            variances[link.object] = Variance::Late;
        } else if (days <= -1) {
            variances.try_emplace(link.object, Variance::Early);
        }
    }
    return variances;
}

} // namespace gantry
