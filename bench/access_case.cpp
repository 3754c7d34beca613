// The windows of all the demo's routes, cranes included, against the second that a planner will wait for them.

#include "bench/cases.h"
#include "core/analysis/access/access_windows.h"
#include "core/scene/route_motion.h"

namespace gantry {
namespace {

/// Whether a rehearsal finds the route meeting that object, with its task moved to start the route then.
bool meetsWhenRunAt(const BenchScene& scene, const RouteAccess& access, SiteTime start, ObjectId object)
{
    Project project = scene.scene.project();
    Task task = project.at(project.at(access.route).task);
    task.start += start - access.period.start;
    task.finish += start - access.period.start;
    project.put(task);
    const Scene moved(project);
    Solids solids = scene.solids;
    solids.follow(moved);
    return std::ranges::any_of(findCollisions(moved, solids, {.task = task.id}).findings,
                               [&](const Finding& one) { return one.kind == FindingKind::Static && one.b == object; });
}

} // namespace

CaseResult accessCase(const BenchScene& scene, bool quick)
{
    std::vector<RouteAccess> all;
    const double seconds =
        leastSeconds(quick ? 1 : 3, {[&] { all = findAccess(scene.scene, scene.solids, {.threads = 1}); }})[0];

    // Two days after its window closes each route must meet what closed it, and a day before it must not.
    bool agree = !all.empty();
    std::size_t windows = 0;
    for (const RouteAccess& access : all) {
        windows += access.windows.size();
        if (access.verdict == AccessVerdict::Inside && access.limit && (!quick || &access - all.data() < 4)) {
            const SiteTime closing = access.windows[*access.window].period.finish;
            agree = agree && meetsWhenRunAt(scene, access, closing + std::chrono::days(2), access.limit->object) &&
                    !meetsWhenRunAt(scene, access, closing - std::chrono::days(1), access.limit->object);
        }
    }
    return {.unit = "ms",
            .gantry = seconds * 1e3,
            .peer = 1000,
            .peerName = "one second",
            .agree = agree,
            .details = {{"routes", static_cast<double>(all.size())}, {"windows", static_cast<double>(windows)}}};
}

} // namespace gantry
