#include "app/cli/commands.h"

#include "app/actions/route_changes.h"
#include "app/cli/route_options.h"
#include "app/cli/shared_options.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "app/exchange/route_file.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"
#include "core/scene/route_edits.h"
#include "core/scene/route_motion.h"
#include "core/scene/simple_routes.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

namespace gantry {
namespace {

void checkUsage(const Arguments& arguments)
{
    const bool hasKeys = arguments.has("FILE") || arguments.has("--move");
    if (!arguments.has("--id") && !(arguments.has("--where") && arguments.has("--task") && hasKeys)) {
        throw UsageError("route",
                         "a new route needs --where, --task, and FILE or --move; --id changes one that is there");
    }
    if (arguments.has("FILE") && arguments.has("--move")) {
        throw UsageError("--move", "give FILE or --move, not both");
    }
    const std::optional<SimpleMove> move = arguments.choice<SimpleMove>("--move");
    if (arguments.has("--start") && move != SimpleMove::Slide && move != SimpleMove::Lift) {
        throw UsageError("--start", "it goes with --move slide or --move lift");
    }
    if (arguments.has("--height") && move != SimpleMove::Lower && move != SimpleMove::Lift) {
        throw UsageError("--height", "it goes with --move lower or --move lift");
    }
}

Route routeFrom(const Project& project, const Arguments& arguments, const std::vector<RouteKey>& keys)
{
    Route route;
    if (const std::optional<std::int64_t> id = arguments.wholeNumber("--id", 1, std::numeric_limits<int>::max())) {
        route = routeWithId(project, {*id});
    }
    if (arguments.has("--where")) {
        Output unused;
        route.objects = objectsToChange(project, arguments, unused);
        if (route.objects.empty()) {
            throw Error({.cause = "no object matches '" + arguments.text("--where") + "'"});
        }
    }
    route.task = arguments.has("--task") ? taskWithCode(project, arguments.text("--task")).id : route.task;
    setHours(project, arguments, {"--from", "--until"}, route);
    setLifting(project, arguments, route);
    if (const std::optional<SimpleMove> move = arguments.choice<SimpleMove>("--move")) {
        route.keys = simpleRouteKeys(project, route, {*move, arguments.point("--start"), arguments.number("--height")});
    } else if (!keys.empty()) {
        route.keys = keys;
    }
    return route;
}

Output run(const Arguments& arguments, const Progress& progress)
{
    checkUsage(arguments);
    const std::vector<RouteKey> keys =
        arguments.has("FILE") ? readRouteFile(pathFrom(arguments.text("FILE"))) : std::vector<RouteKey>();
    const auto document = Document::open(arguments.project(), progress);
    RouteId id;
    document->commit(
        [&](const Project& project) { return saveRouteChange(project, routeFrom(project, arguments, keys), &id); });

    const Project project = document->snapshot();
    const Route& route = project.at(id);
    const Period period = periodOf(project, route);
    return {outcomeText(arguments,
                        {{"route", static_cast<std::size_t>(id.value)},
                         {"objects", route.objects.size()},
                         {"keys", route.keys.size()}},
                        fmt::format("Route {} moves {} through {}, from {} until {}. Check it with 'gantry rehearse'.",
                                    id.value, loadName(project, route), counted(route.keys.size(), "key"),
                                    timeText(period.start), timeText(period.finish))),
            routeWarnings(project, id)};
}

} // namespace

Command routeCommand()
{
    return {
        .name = "route",
        .topic = Topic::Rehearse,
        .summary = "Give objects a rigid motion during a task, or change one",
        .options =
            {{"FILE", "FILE",
              "A table of keys: at (0 to 1), x, y, z from the installed place, and perhaps yaw, pitch, roll"},
             whereOption(false),
             {"--task", "ID", "The task during which they move"},
             {"--from", "TIME", "When in the task the route starts (default: with the task)"},
             {"--until", "TIME", "When it ends"},
             choiceOption<SimpleMove>("--move", "In place of FILE: lower from above, slide in, or lift, swing and set"),
             {"--start", "X,Y,Z", "Where the middle of the load's underside starts (default: open ground near by)"},
             {"--height", "METRES", "How far above its place the load is carried (default: 1 m over all it passes)"},
             craneOption(),
             standOption(),
             loadOption(),
             riggingOption(),
             {"--id", "ID", "Change this route, and keep all that is not given"}},
        .examples = {"gantry route plant.gantry --where \"name=*Reactor vessel*\" --task A310 vessel.csv",
                     "gantry route plant.gantry --where \"name=*Dome*\" --task A420 --move lift --crane C1",
                     "gantry route plant.gantry --id 3 --from 2029-06-04T09:00 --until 2029-06-04T13:00"},
        .run = run};
}

} // namespace gantry
