// Five loads of the demo plant, by Gantry's planner and by OMPL's RRT-Connect over FCL, with OMPL's own simplifier.
// Neither has a crane, and neither's index of the plant is timed. Gantry's time includes its rehearsal of each route,
// and it cuts corners, as the simplifier does. The peer is told whether the load has to tilt, and a run that is out of
// time counts as taking no longer.

#include "bench/cases.h"
#include "bench/ompl_planner.h"
#include "core/analysis/planning/route_plan.h"
#include "core/analysis/rehearsal.h"
#include "core/project/filter.h"
#include "core/scene/route_edits.h"
#include "core/scene/route_motion.h"

#include <fmt/format.h>

namespace gantry {
namespace {

struct Problem {
    std::string_view name;
    std::string_view load;
    Vec3 ground; ///< Under the load's middle, where it starts.
    SiteTime date;
};

std::vector<Problem> problems()
{
    return {
        {"over_a_wall", "U1 Transformer unit 02", {-135, -41, 0}, siteTime(2030, 7, 1)},
        {"open_top", "U1 Letdown cooler", {42, 22, 0.06}, siteTime(2029, 10, 10)},
        {"hatch_and_corner", "U1 Letdown cooler", {42, 22, 0.06}, siteTime(2029, 12, 20)},
        {"tight_hatch", "U1 Reactor head", {42, 22, 0.06}, siteTime(2029, 11, 20)},
        {"upended", "U1 Pressuriser vessel", {42, 22, 0.06}, siteTime(2029, 12, 20)},
    };
}

/// The load comes on that day, and has no other route.
PlanQuery setUp(Project& project, const Problem& problem)
{
    const ObjectId load = selectObjects(project, fmt::format("name=\"{}\"", problem.load)).at(0);
    for (const Route& route : Table<Route>(project.table<Route>())) {
        if (std::ranges::binary_search(route.objects, load)) {
            project.table<Route>().remove(route.id);
        }
    }
    const TaskId task =
        project.put(Task{.code = "LATE", .start = problem.date + startOfWork, .finish = problem.date + endOfWork});
    Link link = *std::ranges::find(project.links(), load, &Link::object);
    link.task = task;
    project.put(link);
    const double height = installedBounds(project, std::span(&load, 1)).size().z;
    return {.route = {.task = task, .objects = {load}}, .start = problem.ground + Vec3(0, 0, height / 2)};
}

bool tilts(const RoutePlan& plan)
{
    return std::ranges::any_of(plan.route.keys,
                               [](const RouteKey& key) { return key.pitchDegrees != 0 || key.rollDegrees != 0; });
}

bool passesRehearsal(const BenchScene& scene, const RoutePlan& plan)
{
    if (!plan.found()) {
        return false;
    }
    Project draft = scene.scene.project();
    saveRoute(draft, plan.route);
    const Scene routed(draft);
    Solids solids = scene.solids;
    solids.follow(routed);
    return findCollisions(routed, solids, {.task = plan.route.task}).findings.empty();
}

} // namespace

CaseResult planRouteCase(const BenchScene& demo, bool quick)
{
    const int tries = quick ? 1 : 3;
    const double mostSeconds = quick ? 2 : 10;
    CaseResult result{.unit = "ms", .peerName = "OMPL RRT-Connect over FCL", .agree = true};
    double unsolved = 0;
    for (const Problem& problem : problems()) {
        Project project = demo.scene.project();
        PlanQuery query = setUp(project, problem);
        BenchScene scene(std::move(project));
        scene.scene.setTime(problem.date + noon);
        scene.solids.follow(scene.scene);

        const RoutePlan square = planRoute(scene.scene, scene.solids, query);
        query.direct = true;
        RoutePlan plan;
        const double seconds =
            leastSeconds(quick ? 1 : 3, {[&] { plan = planRoute(scene.scene, scene.solids, query); }})[0];

        const OmplPlanner peer(scene, scene.scene.itemOf(query.route.objects[0]).value(), query.start, tilts(plan));
        std::vector<double> times;
        std::vector<double> lengths;
        for (int seed = 1; seed <= tries; ++seed) {
            std::optional<double> metres;
            times.push_back(secondsFor([&] { metres = peer.routeLength(static_cast<unsigned>(seed), mostSeconds); }));
            if (metres) {
                lengths.push_back(*metres);
            }
            unsolved += metres ? 0 : 1;
        }
        std::ranges::sort(times);
        std::ranges::sort(lengths);
        const auto add = [&](std::string_view key, double value) {
            result.details.push_back({fmt::format("{}_{}", problem.name, key), value});
        };
        add("ms", seconds * 1e3);
        add("peer_ms", times[times.size() / 2] * 1e3);
        add("m", plan.lengthMetres);
        add("square_m", square.lengthMetres);
        if (!lengths.empty()) {
            add("peer_m", lengths[lengths.size() / 2]);
        }
        result.gantry += seconds * 1e3;
        result.peer += times[times.size() / 2] * 1e3;
        result.agree = result.agree && passesRehearsal(scene, plan) && passesRehearsal(scene, square) &&
                       (lengths.empty() || plan.lengthMetres <= lengths[lengths.size() / 2]);
    }
    result.details.push_back({"peer_runs_out_of_time", unsolved});
    return result;
}

} // namespace gantry
