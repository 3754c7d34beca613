#include "core/analysis/lift_summary.h"
#include "core/analysis/rehearsal.h"
#include "core/scene/cranes/load_chart.h"
#include "core/scene/movements.h"
#include "core/scene/route_edits.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace gantry {
namespace {

bool isAskedFor(const Project& project, const RehearsalQuery& query, TaskId task)
{
    return !query.task || isWithin(project, task, query.task);
}

/// The load is at fault, and the crane's hook stands for the crane.
Finding findingFor(const Project& project, const Route& route, FindingKind kind)
{
    const Crane& crane = project.at(route.crane);
    return {.a = route.objects.front(),
            .b = partOf(project, crane, CraneJob::Hook),
            .aName = loadName(project, route),
            .bName = crane.name,
            .kind = kind,
            .task = route.task};
}

void checkLift(const Project& project, const RouteMotion& motion, Rehearsal& found)
{
    const Route& route = motion.route;
    const LiftSummary summary = summariseLift(project, route);
    for (const LiftFault& fault : summary.faults) {
        Finding& finding = found.findings.emplace_back(findingFor(project, route, fault.kind));
        finding.metres = fault.metres;
        finding.point = fault.point;
        finding.time = fault.time;
        finding.at = fault.at;
        finding.detail = fault.detail;
    }
    if (summary.unweighed > 0) {
        found.warnings.push_back(fmt::format(
            "task {}: the weight of '{}' is not {}known, so the lift may be over capacity; give the route a load, or "
            "each object the property '{}'",
            project.at(route.task).code, loadName(project, route), summary.loadTonnes > 0 ? "fully " : "",
            weightProperty));
    }
}

/// `later` starts while `earlier` is under way.
Finding doubleBooking(const Project& project, const RouteMotion& earlier, const RouteMotion& later)
{
    Finding finding = findingFor(project, later.route, FindingKind::DoubleBooked);
    finding.b = earlier.route.objects.front();
    finding.otherTask = earlier.route.task;
    finding.time = later.period.start;
    finding.at = 0;
    finding.point = later.bounds.centre() + later.route.keys.front().offset;
    finding.detail =
        fmt::format("{} is lifting '{}' for task {} until {}.", finding.bName, loadName(project, earlier.route),
                    project.at(earlier.route.task).code, formatTime(earlier.period.finish));
    finding.bName = loadName(project, earlier.route);
    return finding;
}

/// One load may be lifted more than once in a task, and only the first such fault is told.
void dropRepeats(std::vector<Finding>& findings)
{
    std::ranges::stable_sort(findings, {}, &Finding::time);
    std::set<std::tuple<FindingKind, ObjectId, ObjectId, TaskId, TaskId>> seen;
    std::erase_if(findings, [&](const Finding& one) {
        return !seen.emplace(one.kind, one.a, one.b, one.task, one.otherTask).second;
    });
}

} // namespace

Rehearsal findCraneFaults(const Scene& scene, const RehearsalQuery& query)
{
    const Project& project = scene.project();
    Rehearsal found;
    std::map<CraneId, std::vector<const RouteMotion*>> bookings;
    std::set<CraneId> checked;
    for (const RouteMotion& motion : scene.movements().routes()) {
        if (!motion.route.crane) {
            continue;
        }
        const bool isAsked = isAskedFor(project, query, motion.route.task);
        if (isAsked) {
            checkLift(project, motion, found);
            checked.insert(motion.route.crane);
        }
        std::vector<const RouteMotion*>& underWay = bookings[motion.route.crane];
        std::erase_if(underWay, [&](const RouteMotion* other) { return other->period.finish <= motion.period.start; });
        for (const RouteMotion* other : underWay) {
            if (isAsked || isAskedFor(project, query, other->route.task)) {
                found.findings.push_back(doubleBooking(project, *other, motion));
            }
        }
        underWay.push_back(&motion);
    }
    for (const CraneId id : checked) {
        if (const Crane& crane = project.at(id); crane.chart.empty()) {
            found.warnings.push_back(
                fmt::format("the crane '{}' has no load chart, so its capacity was not checked", crane.name));
        } else if (hasTypicalChart(crane)) {
            found.warnings.push_back(fmt::format(
                "the crane '{}' was checked against a typical load chart; give it its maker's", crane.name));
        }
    }
    dropRepeats(found.findings);
    return found;
}

} // namespace gantry
