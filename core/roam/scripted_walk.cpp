#include "core/roam/scripted_walk.h"

#include "core/base/error.h"

#include <fmt/core.h>

namespace gantry {
namespace {

constexpr double reachedMetres = 0.3;
constexpr double progressMetres = 0.01;
constexpr int patienceSteps = 5 * 60;
constexpr double onTheSpotMetres = 1e-6;

/// A walk that ends in mid-air goes on until it lands, for at most this long.
constexpr int longestFallSteps = 30 * 60;

void checkPoints(const WalkScript& script)
{
    const auto check = [](const Vec3& point, const std::string& place) {
        if (!isPlausible(point)) {
            throw Error({.place = place,
                         .cause = fmt::format("each coordinate must be a number within {:.0f} km of the origin",
                                              farthestCoordinateMetres / 1000)});
        }
    };
    check(script.from, "the walk's start");
    if (script.waypoints.empty()) {
        throw Error({.cause = "a walk needs at least one waypoint"});
    }
    double length = 0;
    for (std::size_t index = 0; index < script.waypoints.size(); ++index) {
        check(script.waypoints[index], fmt::format("waypoint {}", index + 1));
        length += glm::distance(index == 0 ? script.from : script.waypoints[index - 1], script.waypoints[index]);
    }
    if (length > longestWalkMetres) {
        throw Error({.cause = fmt::format("the walk is {:.1f} km long, and the limit is {:g} km", length / 1000,
                                          longestWalkMetres / 1000)});
    }
}

void headFor(Walker& walker, const Vec3& waypoint, std::vector<Vec3>& path)
{
    double nearest = glm::distance(walker.position(), waypoint);
    for (int idleSteps = 0; idleSteps < patienceSteps; ++idleSteps) {
        const Vec3 offset = waypoint - walker.position();
        const Vec3 way = walker.mode() == RoamMode::Fly ? offset : levelPart(offset);
        if (glm::length(way) < onTheSpotMetres && glm::length(offset) <= reachedMetres) {
            return;
        }
        // Less than full speed only for the last step, which ends on the waypoint.
        walker.step({way / (walker.speed() * Walker::stepSeconds)});
        path.push_back(walker.position());
        if (const double distance = glm::distance(walker.position(), waypoint); distance <= nearest - progressMetres) {
            nearest = distance;
            idleSteps = -1;
        }
    }
}

} // namespace

WalkResult runWalk(const Solids& solids, const WalkScript& script)
{
    Walker walker(solids, script.settings, script.mode);
    checkPoints(script);
    walker.placeAt(script.from);
    WalkResult result{.path = {walker.position()}};
    for (const Vec3& waypoint : script.waypoints) {
        headFor(walker, waypoint, result.path);
    }
    for (int step = 0; step < longestFallSteps && walker.isFalling(); ++step) {
        walker.step({});
        result.path.push_back(walker.position());
    }
    result.end = walker.position();
    result.reached = glm::distance(result.end, script.waypoints.back()) <= reachedMetres;
    return result;
}

} // namespace gantry
