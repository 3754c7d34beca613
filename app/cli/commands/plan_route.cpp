#include "app/cli/commands.h"

#include "app/actions/route_changes.h"
#include "app/cli/route_options.h"
#include "app/cli/route_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/analysis/planning/route_moves.h"
#include "core/analysis/planning/route_plan.h"
#include "core/base/number_text.h"
#include "core/scene/route_edits.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Route routeFrom(const Project& project, const Arguments& arguments)
{
    Route route;
    if (const std::optional<std::int64_t> id = arguments.wholeNumber("--id", 1, std::numeric_limits<int>::max())) {
        route = routeWithId(project, {*id});
    } else {
        Output unused;
        std::vector<ObjectId> objects = objectsToChange(project, arguments, unused);
        if (objects.empty()) {
            throw Error({.cause = "no object matches '" + arguments.text("--where") + "'"});
        }
        route = routeToPlan(project, std::move(objects), taskWithCode(project, arguments.text("--task")).id);
    }
    setHours(project, arguments, {"--begin", "--end"}, route);
    setLifting(project, arguments, route);
    return route;
}

Json planJson(const Project& project, const RoutePlan& plan, RouteId saved)
{
    Json names = Json::array();
    Json ids = Json::array();
    for (const ObjectId object : plan.blockedBy) {
        names.push_back(project.at(object).name);
        ids.push_back(object.value);
    }
    Json moves = Json::array();
    for (const MoveKind move : movesOf(plan.route)) {
        moves.push_back(wordFor(move));
    }
    return {{"found", plan.found()},
            {"route", keysJson(plan.route)},
            {"blocked_by", std::move(names)},
            {"blocked_by_ids", std::move(ids)},
            {"outcome", wordFor(plan.outcome)},
            {"message", planSentence(project, plan)},
            {"moves", std::move(moves)},
            {"length", plan.found() ? Json(plan.lengthMetres) : Json()},
            {"steps", plan.steps},
            {"crane", plan.route.crane ? Json(project.at(plan.route.crane).name) : Json()},
            {"saved", saved ? Json(saved.value) : Json()}};
}

std::string planText(const Project& project, const RoutePlan& plan, RouteId saved)
{
    const std::string sentence = printable(planSentence(project, plan)) + '\n';
    if (plan.found()) {
        return keysText(plan.route) + '\n' + sentence +
               (saved ? fmt::format("It is saved as route {}.\n", saved.value) : "Add --save to keep it.\n");
    }
    const bool craneMayBeWhy =
        plan.route.crane && plan.outcome != PlanOutcome::StartBlocked && plan.outcome != PlanOutcome::PlaceBlocked;
    return sentence +
           (plan.outcome == PlanOutcome::OutOfBudget ? "Give --budget more steps to search for longer.\n" : "") +
           (craneMayBeWhy ? "Give --crane another crane, or none to search as if it were hauled.\n" : "");
}

Output run(const Arguments& arguments, const Progress& progress)
{
    if (arguments.has("--id") ? arguments.has("--where") || arguments.has("--task")
                              : !arguments.has("--where") || !arguments.has("--task")) {
        throw UsageError("plan-route", "give --where and --task, or else --id");
    }
    PlanQuery query{.start = arguments.point("--from").value(),
                    .startDegrees = arguments.point("--turned").value_or(Vec3(0)),
                    .clearanceMetres = arguments.number("--clearance").value_or(0),
                    .direct = arguments.has("--direct"),
                    .budgetSteps = static_cast<std::size_t>(
                        arguments.wholeNumber("--budget", 1, mostPlanSteps).value_or(defaultPlanSteps))};
    const auto document = Document::open(arguments.project(), progress.part(0, 0.1));
    const Scene scene(document->snapshot());
    query.route = routeFrom(scene.project(), arguments);
    const RoutePlan plan = planRoute(scene, Solids(scene), query, progress.part(0.1, 1));

    Output output{.warnings = plan.warnings, .failsCheck = arguments.has("--check") && !plan.found()};
    RouteId saved;
    if (arguments.has("--save") && plan.found()) {
        document->commit([&](const Project& project) { return saveRouteChange(project, plan.route, &saved); });
    }
    if (arguments.wantsJson() && !plan.found()) {
        output.warnings.push_back(planSentence(scene.project(), plan));
    }
    if (arguments.has("--save") && !plan.found()) {
        output.warnings.emplace_back("no route was found, so nothing was saved");
    }
    output.text = arguments.wantsJson() ? jsonText(planJson(scene.project(), plan, saved))
                                        : planText(scene.project(), plan, saved);
    return output;
}

} // namespace

Command planRouteCommand()
{
    return {
        .name = "plan-route",
        .topic = Topic::Rehearse,
        .summary = "Find a way for a load to its place, through the plant as it stands during a task",
        .options = {whereOption(false),
                    {"--task", "ID", "The task during which it moves"},
                    {"--from", "X,Y,Z", "Where the centre of its bounds starts; or ends, if the task demolishes it",
                     true},
                    {"--turned", "YAW,PITCH,ROLL", "How it lies there, in degrees (default: as installed)"},
                    {"--clearance", "METRES", "Keep this far from everything, but for picking up and setting down"},
                    {"--direct", "", "Cut the corners between lifting, carrying and lowering"},
                    {"--budget", "STEPS",
                     "Give up after trying this many moves (default: " + formatCount(defaultPlanSteps) + ")"},
                    craneOption(),
                    {"--stand", "X,Y,Z", "Where a crawler crane works from"},
                    loadOption(),
                    riggingOption(),
                    {"--begin", "TIME", "When in the task the route starts (default: with the task)"},
                    {"--end", "TIME", "When it ends"},
                    {"--id", "ID", "In place of --where and --task: plan this route again"},
                    {"--save", "", "Keep the route, in place of any that the load has then"},
                    {"--check", "", "Exit with status 3 if none is found"}},
        .examples = {"gantry plan-route plant.gantry --where \"name=*Letdown cooler\" --task D420 --from 42,22,0.91",
                     "gantry plan-route plant.gantry --id 14 --from 29,0,17.05 --crane none --clearance 0.2 --save"},
        .run = run};
}

} // namespace gantry
