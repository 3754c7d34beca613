#include "core/scene/route_edits.h"

#include "core/base/distinct.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/route_keys.h"
#include "core/scene/object_history.h"
#include "core/scene/route_motion.h"

#include <fmt/format.h>

namespace gantry {
namespace {

/// More than any crane lifts, so it is probably kilograms.
constexpr double heaviestTonnes = 50'000;

/// Two routes that meet within this are joined.
constexpr double joinMetres = 0.001;

bool holds(const Route& route, ObjectId object)
{
    return std::ranges::binary_search(route.objects, object);
}

std::optional<ObjectId> sharedObject(const Route& one, const Route& other)
{
    const auto found = std::ranges::find_if(one.objects, [&](ObjectId object) { return holds(other, object); });
    return found == one.objects.end() ? std::nullopt : std::optional(*found);
}

void checkLoad(const Project& project, const Route& route)
{
    if (route.objects.empty()) {
        throw Error({.cause = "a route needs at least one object to move"});
    }
    for (const Crane& crane : project.table<Crane>()) {
        if (std::ranges::any_of(crane.parts, [&](ObjectId part) { return holds(route, part); })) {
            throw Error({.cause = fmt::format("the load holds a part of the crane '{}', which moves only by lifting; "
                                              "leave the crane out, and assign it to the route",
                                              crane.name)});
        }
    }
    for (const double tonnes : {route.loadTonnes.value_or(0), route.riggingTonnes}) {
        if (!(tonnes >= 0 && tonnes <= heaviestTonnes)) {
            throw Error({.cause = fmt::format("{} is not a weight from 0 to 50,000 tonnes", tonnes)});
        }
    }
    const bool onCrawler = route.crane && project.at(route.crane).kind == CraneKind::Crawler;
    if (!route.craneStands.empty() && !onCrawler) {
        throw Error({.cause = "only a crawler crane can be told where to stand"});
    }
    if (!std::ranges::all_of(route.craneStands, isPlausible)) {
        throw Error({.cause = "the crane would stand more than 100,000 km from the origin"});
    }
}

void padEnds(std::vector<RouteKey>& keys)
{
    if (keys.front().at > 0) {
        keys.insert(keys.begin(), keyAt(keys, 0));
    }
    if (keys.back().at < 1) {
        keys.push_back(keyAt(keys, 1));
    }
}

/// Returns the id of a route that lost all its objects, if one did.
RouteId makeRoomFor(Project& draft, const Route& route)
{
    const Period period = periodOf(draft, route);
    RouteId emptied;
    for (Route other : Table<Route>(draft.table<Route>())) {
        const Period then = periodOf(draft, other);
        const std::optional<ObjectId> shared = sharedObject(route, other);
        if (other.id == route.id || !shared || then.finish <= period.start || period.finish <= then.start) {
            continue;
        }
        if (other.task != route.task) {
            throw Error(
                {.cause = fmt::format("'{}' is already on a route of task {} from {} until {}", draft.at(*shared).name,
                                      draft.at(other.task).code, formatTime(then.start), formatTime(then.finish))});
        }
        std::erase_if(other.objects, [&](ObjectId object) { return holds(route, object); });
        if (other.objects.empty()) {
            emptied = other.id;
            draft.table<Route>().remove(other.id);
        } else {
            draft.put(std::move(other));
        }
    }
    return emptied;
}

std::optional<std::string> absenceWarning(const Project& project, const Route& route)
{
    std::vector<std::vector<Work>> work(route.objects.size());
    for (const Link& link : project.links()) {
        if (const auto found = std::ranges::lower_bound(route.objects, link.object);
            found != route.objects.end() && *found == link.object) {
            work[static_cast<std::size_t>(found - route.objects.begin())].push_back(
                {project.at(link.task).period(), link.kind, link.task});
        }
    }
    const Period period = periodOf(project, route);
    for (std::size_t index = 0; index < work.size(); ++index) {
        const auto covers = [&](Period present) {
            return present.start <= period.start && period.finish <= present.finish;
        };
        if (std::ranges::none_of(presence(work[index]), covers)) {
            return fmt::format("'{}' is not on site for the whole route, and collides with nothing while it is not; "
                               "link it to task {} or an earlier one",
                               project.at(route.objects[index]).name, project.at(route.task).code);
        }
    }
    return std::nullopt;
}

/// How far the object is from where one route leaves it when the next takes it up.
double jumpBetween(const Project& project, const Route& earlier, const Route& later, ObjectId object)
{
    const Pose left = RouteMotion(project, earlier).shiftAt(1);
    const Pose taken = RouteMotion(project, later).shiftAt(0);
    const Box bounds = installedBounds(project, std::span(&object, 1));
    double metres = 0;
    for (int corner = 0; corner < 8; ++corner) {
        metres =
            std::max(metres, glm::distance(left.toWorld(bounds.corner(corner)), taken.toWorld(bounds.corner(corner))));
    }
    return metres;
}

} // namespace

void setRouteHours(const Project& project, Route& route, std::optional<SiteTime> from, std::optional<SiteTime> until)
{
    const Task& task = project.at(route.task);
    const Period hours{from.value_or(task.start), until.value_or(task.finish)};
    for (const SiteTime end : {hours.start, hours.finish}) {
        if (end < task.start || end > task.finish) {
            throw Error({.place = "task " + task.code,
                         .cause = fmt::format("{} is outside the task, which runs from {} until {}", formatTime(end),
                                              formatTime(task.start), formatTime(task.finish))});
        }
    }
    if ((from || until) && hours.finish <= hours.start) {
        throw Error({.place = "task " + task.code, .cause = "the route must end after it starts"});
    }
    route.fromSeconds = from ? std::optional((*from - task.start).count()) : std::nullopt;
    route.untilSeconds = until ? std::optional((*until - task.start).count()) : std::nullopt;
}

RouteId saveRoute(Project& draft, Route route)
{
    std::erase_if(route.objects, [&](ObjectId object) { return draft.at(object).isGroup(); });
    sortDistinct(route.objects);
    checkLoad(draft, route);
    if (const std::optional<KeyFault> fault = firstKeyFault(route.keys)) {
        throw Error({.place = fmt::format("key {}", fault->key + 1), .cause = fault->cause});
    }
    padEnds(route.keys);
    if (const Period period = periodOf(draft, route); period.finish <= period.start) {
        throw Error({.place = "task " + draft.at(route.task).code,
                     .cause = "the route would take no time; choose a task, or hours of it, with a duration"});
    }
    const RouteId replaced = makeRoomFor(draft, route);
    route.id = route.id ? route.id : replaced;
    return draft.put(std::move(route));
}

std::vector<std::string> routeWarnings(const Project& project, RouteId id)
{
    const Route& route = project.at(id);
    std::vector<std::string> warnings;
    if (std::optional<std::string> absence = absenceWarning(project, route)) {
        warnings.push_back(std::move(*absence));
    }
    std::vector<const Route*> related = routesInOrder(project);
    std::erase_if(related, [&](const Route* other) { return !sharedObject(route, *other); });
    for (std::size_t next = 1; next < related.size(); ++next) {
        const Route& earlier = *related[next - 1];
        const Route& later = *related[next];
        if (earlier.id != id && later.id != id) {
            continue;
        }
        const ObjectId object = sharedObject(earlier, later).value();
        if (const double metres = jumpBetween(project, earlier, later, object); metres > joinMetres) {
            warnings.push_back(fmt::format("'{}' jumps {:.3f} m between the end of its route in task {} and the start "
                                           "of the next in task {}; nothing checks that move",
                                           project.at(object).name, metres, project.at(earlier.task).code,
                                           project.at(later.task).code));
        }
    }
    return warnings;
}

std::string loadName(const Project& project, const Route& route)
{
    // The largest stands for the rest: a vessel rather than its nozzle.
    const auto size = [&](ObjectId object) {
        return glm::length(installedBounds(project, std::span(&object, 1)).size());
    };
    const std::string& name = project.at(std::ranges::max(route.objects, {}, size)).name;
    return route.objects.size() == 1 ? name
                                     : fmt::format("{} and {} more", name, formatCount(route.objects.size() - 1));
}

const Route& routeWithId(const Project& project, RouteId id)
{
    if (project.find(id) == nullptr) {
        throw Error({.cause = fmt::format("no route has the id {}", id.value)});
    }
    return project.at(id);
}

std::vector<const Route*> routesInOrder(const Project& project)
{
    std::vector<const Route*> routes;
    for (const Route& route : project.table<Route>()) {
        routes.push_back(&route);
    }
    std::ranges::stable_sort(routes, {}, [&](const Route* route) { return periodOf(project, *route).start; });
    return routes;
}

} // namespace gantry
