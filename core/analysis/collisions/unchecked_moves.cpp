#include "core/analysis/collisions/unchecked_moves.h"

#include "core/scene/movements.h"

#include <fmt/format.h>

namespace gantry {
namespace {

/// The farthest that a corner of the object's box is moved by the start of the route.
double jumpInto(const RouteMotion& route, const RouteMotion& last, const Object& object, const Box& ownBounds)
{
    const Pose before = last.shiftAt(last.fractionAt(route.period.start)) * object.pose;
    const Pose after = route.shiftAt(0) * object.pose;
    double most = 0;
    for (int corner = 0; corner < 8; ++corner) {
        most = std::max(
            most, glm::distance(before.toWorld(ownBounds.corner(corner)), after.toWorld(ownBounds.corner(corner))));
    }
    return most;
}

} // namespace

std::vector<std::string> uncheckedMoves(const Traffic& traffic)
{
    const Scene& scene = traffic.scene();
    const std::span<const RouteMotion> routes = scene.movements().routes();
    std::vector<std::string> warnings;
    const auto isAsked = [&](const RouteMotion& motion) { return traffic.isAsked(motion.route.task); };
    if (const TaskId task = traffic.query().task; task && !routes.empty() && std::ranges::none_of(routes, isAsked)) {
        warnings.push_back(fmt::format("task {} has no route, and a collision belongs to the task of its route; "
                                       "rehearse all tasks to see what hits its objects",
                                       scene.project().at(task).code));
    }
    for (std::size_t index = 0; index < routes.size(); ++index) {
        const Route& route = routes[index].route;
        if (!traffic.isAsked(route.task)) {
            continue;
        }
        const std::string& code = scene.project().at(route.task).code;
        if (traffic.loadOf(index).empty()) {
            warnings.push_back(fmt::format("the route of '{}' in task {} was not checked: the load is absent then, or "
                                           "on another route",
                                           scene.project().at(route.objects.front()).name, code));
        }
        for (const Stay* stay : traffic.loadOf(index)) {
            const Object& object = *scene.items()[stay->item].object;
            const std::span<const std::size_t> own = scene.movements().routesOf(object.id);
            const auto place = std::ranges::lower_bound(own, index);
            if (place == own.begin()) {
                continue;
            }
            const double metres =
                jumpInto(routes[index], routes[*std::prev(place)], object, traffic.solidOf(stay->item).mesh().bounds());
            if (constexpr double noticeableMetres = 0.01; metres > noticeableMetres) {
                warnings.push_back(fmt::format("'{}' jumps {:.2f} m to the start of its route in task {}, and nothing "
                                               "is checked on the way",
                                               object.name, metres, code));
                break;
            }
        }
    }
    return warnings;
}

} // namespace gantry
