// The demo's work places over its whole schedule. The peer is the same check, made to map the floors and search afresh
// at every date. Even so it maps only the tiles that its searches come to, and never the whole site.

#include "bench/cases.h"
#include "core/analysis/egress/egress_check.h"
#include "core/schedule/task_queries.h"

namespace gantry {
namespace {

/// The scene has no zones, so a point stands for the one that is cut off, for sixteen weeks. A quick run checks only
/// that.
Project withSwitchRoom(Project project, bool alone)
{
    project.table<EgressPoint>().removeIf(
        [&](const EgressPoint& point) { return alone && point.kind == EgressPointKind::Work; });
    const SiteTime start = taskWithCode(project, "C360").start;
    const TaskId work = project.put(Task{.code = "Fit-out", .start = start, .finish = start + std::chrono::weeks(16)});
    project.put(EgressPoint{{}, "Switch room", EgressPointKind::Work, {-27.1, -14.8, 12.2}, work});
    return project;
}

} // namespace

CaseResult egressCase(const BenchScene& scene, bool quick)
{
    const BenchScene site(withSwitchRoom(scene.scene.project(), quick));
    const auto check = [&](bool fromScratch) {
        return checkEgress(site.scene, site.solids, {.search = {.threads = 1}, .fromScratch = fromScratch});
    };
    EgressCheck ours;
    EgressCheck afresh;
    const std::vector<double> seconds = leastSeconds(1, {[&] { ours = check(false); }, [&] { afresh = check(true); }});
    const auto count = [](std::size_t number) { return static_cast<double>(number); };
    return {.unit = "ms",
            .gantry = seconds[0] * 1e3,
            .peer = seconds[1] * 1e3,
            .peerName = "mapping afresh at each date",
            .agree = !ours.places.empty() && ours.places == afresh.places,
            .details = {{"work_places", count(ours.places.size())},
                        {"dates", count(ours.dates)},
                        {"tiles", count(ours.tilesMapped)},
                        {"peer_tiles", count(afresh.tilesMapped)},
                        {"searches", count(ours.searches)},
                        {"peer_searches", count(afresh.searches)}}};
}

} // namespace gantry
