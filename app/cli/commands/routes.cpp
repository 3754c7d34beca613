#include "app/cli/commands.h"

#include "app/actions/route_changes.h"
#include "app/cli/route_output.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "app/exchange/route_file.h"
#include "core/base/path_text.h"
#include "core/scene/route_edits.h"
#include "core/scene/route_motion.h"

namespace gantry {
namespace {

Json routeJson(const Project& project, const Route& route)
{
    Json objects = Json::array();
    for (const ObjectId object : route.objects) {
        objects.push_back(object.value);
    }
    const Period period = periodOf(project, route);
    return {{"id", route.id.value},
            {"load", loadName(project, route)},
            {"object_ids", std::move(objects)},
            {"task", project.at(route.task).code},
            {"from", toJson(period.start)},
            {"until", toJson(period.finish)},
            {"crane", nameJson(project, route.crane)},
            {"stands", pointsJson(route.craneStands)},
            {"load_tonnes", numberJson(route.loadTonnes)},
            {"rigging_tonnes", route.riggingTonnes},
            {"keys", keysJson(route)}};
}

std::string routesText(const Project& project, std::span<const Route* const> routes)
{
    std::vector<TextRow> rows{{"Id", "Task", "Load", "From", "Until", "Keys", "Crane"}};
    for (const Route* route : routes) {
        const Period period = periodOf(project, *route);
        rows.push_back({std::to_string(route->id.value), project.at(route->task).code, loadName(project, *route),
                        timeText(period.start), timeText(period.finish), std::to_string(route->keys.size()),
                        route->crane ? project.at(route->crane).name : ""});
    }
    return routes.empty() ? "There are no routes. Give a load one with 'gantry route'.\n" : tableText(rows);
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const std::optional<std::int64_t> doomed = arguments.wholeNumber("--remove", 1, std::numeric_limits<int>::max());
    const std::optional<std::int64_t> chosen = arguments.wholeNumber("--id", 1, std::numeric_limits<int>::max());
    arguments.refuseTogether("--id", {"--remove"});
    if (arguments.has("--output") && !chosen) {
        throw UsageError("--output", "say with --id which route's keys to write");
    }
    const auto document = Document::open(arguments.project(), progress);
    if (doomed) {
        document->commit([&](const Project& project) { return removeRouteChange(project, {*doomed}); });
    }
    const Project project = document->snapshot();
    const std::vector<const Route*> routes =
        chosen ? std::vector{&routeWithId(project, {*chosen})} : routesInOrder(project);
    if (arguments.has("--output")) {
        writeRouteFile(pathFrom(arguments.text("--output")), routes.front()->keys);
    }
    if (!arguments.wantsJson()) {
        return {routesText(project, routes) + (chosen ? '\n' + keysText(*routes.front()) : "")};
    }
    Json list = Json::array();
    for (const Route* route : routes) {
        list.push_back(routeJson(project, *route));
    }
    return {jsonText({{"routes", list}})};
}

} // namespace

Command routesCommand()
{
    return {.name = "routes",
            .topic = Topic::Rehearse,
            .summary = "List the routes, show or write one's keys, or remove one",
            .options = {{"--id", "ID", "Only this route, with its keys"},
                        {"-o,--output", "FILE", "Write its keys as CSV, to change and give to 'gantry route'"},
                        {"--remove", "ID", "First remove this route"}},
            .examples = {"gantry routes plant.gantry", "gantry routes plant.gantry --id 1 -o keys.csv",
                         "gantry routes plant.gantry --remove 1"},
            .run = run};
}

} // namespace gantry
