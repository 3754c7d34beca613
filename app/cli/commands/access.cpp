#include "app/cli/commands.h"

#include "app/cli/json_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/test_options.h"
#include "app/cli/text_output.h"
#include "core/analysis/access/access_wording.h"
#include "core/base/number_text.h"
#include "core/scene/route_edits.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

namespace gantry {
namespace {

/// Empty for all.
std::vector<RouteId> routesAskedFor(const Project& project, const Arguments& arguments)
{
    if (!arguments.has("--where") && !arguments.has("--task")) {
        return {};
    }
    std::vector<ObjectId> objects = pickedObjects(project, arguments);
    if (objects.empty()) {
        throw Error({.cause = "no object matches '" + arguments.text("--where") + "'"});
    }
    std::ranges::sort(objects);
    const TaskId task = arguments.has("--task") ? taskWithCode(project, arguments.text("--task")).id : TaskId();
    std::vector<RouteId> routes;
    for (const Route& route : project.table<Route>()) {
        if ((!task || isWithin(project, route.task, task)) && std::ranges::any_of(route.objects, [&](ObjectId object) {
                return std::ranges::binary_search(objects, object);
            })) {
            routes.push_back(route.id);
        }
    }
    if (routes.empty()) {
        throw Error({.place = task ? "task " + project.at(task).code : "",
                     .cause = (arguments.has("--where") ? "nothing that matches '" + arguments.text("--where") + "'"
                                                        : "nothing") +
                              " has a route; give the load one with 'gantry route' or 'gantry plan-route'"});
    }
    return routes;
}

Json endJson(SiteTime time)
{
    return isOpenEnd(time) ? Json() : toJson(time);
}

void addObstruction(Json& entry, const std::string& key, const Project& project, const std::optional<Obstruction>& by)
{
    entry[key] = by ? Json(project.at(by->object).name) : Json();
    entry[key + "_id"] = by ? Json(by->object.value) : Json();
    entry[key + "_task"] = by && by->task ? Json(project.at(by->task).code) : Json();
}

Json windowsJson(const Project& project, std::span<const AccessWindow> windows)
{
    Json list = Json::array();
    for (const AccessWindow& window : windows) {
        Json entry{{"from", endJson(window.period.start)}, {"until", endJson(window.period.finish)}};
        addObstruction(entry, "closed_by", project, window.closedBy);
        addObstruction(entry, "opened_by", project, window.openedBy);
        list.push_back(std::move(entry));
    }
    return list;
}

Json accessJson(const Project& project, std::span<const RouteAccess> all)
{
    Json routes = Json::array();
    for (const RouteAccess& access : all) {
        const Route& route = project.at(access.route);
        const std::chrono::duration<double, std::chrono::days::period> days =
            access.floatLeft.value_or(std::chrono::seconds());
        Json entry{{"route", route.id.value},
                   {"load", loadName(project, route)},
                   {"task", project.at(route.task).code},
                   {"from", toJson(access.period.start)},
                   {"until", toJson(access.period.finish)},
                   {"verdict", wordFor(access.verdict)},
                   {"float_days", access.floatLeft ? Json(days.count()) : Json()}};
        addObstruction(entry, "limited_by", project, access.limit);
        entry["detail"] = accessSentence(project, access);
        entry["windows"] = windowsJson(project, access.windows);
        routes.push_back(std::move(entry));
    }
    return {{"windows", all.empty() ? Json::array() : windowsJson(project, sharedWindows(all))},
            {"routes", std::move(routes)}};
}

std::string nameText(const Project& project, const std::optional<Obstruction>& by)
{
    if (!by) {
        return {};
    }
    return project.at(by->object).name + (by->task ? " (" + project.at(by->task).code + ")" : "");
}

std::string windowsText(const Project& project, const RouteAccess& access)
{
    const Route& route = project.at(access.route);
    std::vector<TextRow> rows{{"Clear from", "Until", "Opened by", "Closed by"}};
    for (const AccessWindow& window : access.windows) {
        rows.push_back({window.openedBy ? timeText(window.period.start) : "the start",
                        window.closedBy ? timeText(window.period.finish) : "the end",
                        nameText(project, window.openedBy), nameText(project, window.closedBy)});
    }
    return printable(fmt::format("Route {}, in task {}, runs from {} until {}.", route.id.value,
                                 project.at(route.task).code, timeText(access.period.start),
                                 timeText(access.period.finish))) +
           "\n\n" + (access.windows.empty() ? "" : tableText(rows) + '\n') +
           printable(accessSentence(project, access)) + '\n';
}

std::string listText(const Project& project, std::span<const RouteAccess> all)
{
    std::vector<TextRow> rows{{"Route", "Task", "Load", "Starts", "Float", "Limit", "Set by"}};
    for (const RouteAccess& access : all) {
        const Route& route = project.at(access.route);
        std::string limit;
        if (access.window && access.limit) {
            const Period& window = access.windows[*access.window].period;
            limit = access.verdict == AccessVerdict::TooEarly ? "after " + timeText(window.start)
                                                              : "before " + timeText(window.finish);
        }
        rows.push_back({std::to_string(route.id.value), project.at(route.task).code, loadName(project, route),
                        timeText(access.period.start), floatText(access), limit, nameText(project, access.limit)});
    }
    const auto outside = static_cast<std::size_t>(
        std::ranges::count_if(all, [](const RouteAccess& one) { return one.verdict != AccessVerdict::Inside; }));
    return tableText(rows) +
           fmt::format("\n{}, {}.\n", counted(all.size(), "route"),
                       outside == 0 ? "all clear when they run" : formatCount(outside) + " not clear when due");
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const Scene scene = openScene(arguments, progress.part(0, 0.3));
    const Project& project = scene.project();
    const AccessQuery query{routesAskedFor(project, arguments),
                            arguments.number("--tolerance").value_or(defaultToleranceMetres)};
    const std::vector<RouteAccess> all = findAccess(scene, Solids(scene), query, progress.part(0.3, 1));
    Output output{.failsCheck = arguments.has("--check") && std::ranges::any_of(all, [](const RouteAccess& one) {
                                    return one.verdict != AccessVerdict::Inside;
                                })};
    if (arguments.wantsJson()) {
        output.text = jsonText(accessJson(project, all));
    } else if (all.empty()) {
        output.text = "Nothing has a route yet. Give a load one with 'gantry route' or 'gantry plan-route'.\n";
    } else if (constexpr std::size_t few = 4; query.routes.empty() || all.size() > few) {
        output.text = listText(project, all);
    } else {
        for (const RouteAccess& access : all) {
            output.text += (output.text.empty() ? "" : "\n") + windowsText(project, access);
        }
    }
    return output;
}

} // namespace

Command accessCommand()
{
    return {
        .name = "access",
        .topic = Topic::Rehearse,
        .summary = "Say when each route is clear, what closes it, and how much float is left",
        .options = {whereOption(false),
                    {"--task", "ID", "Only the routes of this task and those under it"},
                    toleranceOption(),
                    datesOption(),
                    {"--check", "", "Exit with status 3 if a route is not clear when it runs"}},
        .examples = {"gantry access plant.gantry", "gantry access plant.gantry --where \"name=*Steam generator 1\""},
        .run = run};
}

} // namespace gantry
