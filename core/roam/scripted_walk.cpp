#include "core/roam/scripted_walk.h"

#include "core/base/error.h"
#include "core/roam/camera_recording.h"
#include "core/roam/elevators.h"

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr double reachedMetres = 0.3;
constexpr double progressMetres = 0.01;
constexpr int patienceSteps = 5 * 60;
constexpr double onTheSpotMetres = 1e-6;

/// A walk that ends in mid-air goes on until it lands, for at most this long.
constexpr int longestFallSteps = 30 * 60;

/// The filmed view closes this share of the angle to its heading at each step.
constexpr double turnShare = 0.06;
constexpr double steepestSightRadians = 1.4;

void checkPoints(const WalkScript& script, double metresPerSecond)
{
    const auto check = [](const Vec3& point, const std::string& place) {
        if (!isPlausible(point)) {
            throw Error({.place = place,
                         .cause = fmt::format("each coordinate must be a number within {:.0f} km of the origin",
                                              farthestCoordinateMetres / 1000)});
        }
    };
    check(script.from, "the walk's start");
    check({0, 0, script.openGround.value_or(0)}, "the ground");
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
    if (length / metresPerSecond > longestWalkSeconds) {
        throw Error({.cause = fmt::format("at that speed the walk takes {:.1f} hours, and the limit is {:g}",
                                          length / metresPerSecond / 3600, longestWalkSeconds / 3600)});
    }
}

class Steerer {
public:
    Steerer(const Solids& solids, Elevators elevators, const WalkScript& script)
        : m_script(script), m_elevators(std::move(elevators)), m_walker(solids, script.settings, script.mode)
    {
    }

    WalkResult walk()
    {
        const double share = m_script.crouch && m_script.mode == RoamMode::Walk ? Walker::crouchedSpeedShare : 1;
        checkPoints(m_script, m_walker.speed({.run = m_script.run}) * share);
        start();
        for (const Vec3& waypoint : m_script.waypoints) {
            headFor(waypoint);
        }
        for (int count = 0; count < longestFallSteps && m_walker.isFalling(); ++count) {
            step(Vec3(0));
        }
        m_result.end = m_walker.position();
        m_result.reached = glm::distance(m_result.end, m_script.waypoints.back()) <= reachedMetres;
        m_result.obstacle = m_result.reached ? std::nullopt : m_result.obstacle;
        m_result.film = thinned(m_result.film);
        return std::move(m_result);
    }

private:
    void start()
    {
        if (m_script.mode == RoamMode::Walk) {
            m_elevators.bringCarTo(m_script.from);
        }
        m_walker.placeAt(m_script.from, m_script.crouch);
        if (m_script.openGround) {
            m_walker.setOpenGround(m_script.openGround);
        }
        note(wayTo(m_script.waypoints.front()), 1);
    }

    Vec3 wayTo(const Vec3& waypoint) const
    {
        const bool canRise = m_script.mode == RoamMode::Fly || !m_script.settings.gravity;
        return canRise ? waypoint - m_walker.position() : levelPart(waypoint - m_walker.position());
    }

    void headFor(const Vec3& waypoint)
    {
        const auto distance = [&] { return glm::distance(m_walker.position(), waypoint); };
        double nearest = distance();
        std::vector<std::size_t> carsTried;
        for (int idleSteps = 0; idleSteps < patienceSteps; ++idleSteps) {
            if (rideTowards(waypoint, carsTried)) {
                nearest = distance();
                idleSteps = 0;
            }
            const Vec3 way = wayTo(waypoint);
            if (glm::length(way) < onTheSpotMetres && distance() <= reachedMetres) {
                return;
            }
            // Less than full speed only for the last step, which ends on the waypoint.
            step(way / (m_walker.speed({.run = m_script.run}) * Walker::stepSeconds));
            waitForCars(way);
            if (distance() <= nearest - progressMetres) {
                nearest = distance();
                idleSteps = -1;
            }
        }
        if (!m_result.obstacle && distance() > reachedMetres) {
            m_result.obstacle = m_walker.obstacle(wayTo(waypoint));
        }
    }

    /// Each car has one try at a waypoint, or one that has to turn back would set out for ever.
    bool rideTowards(const Vec3& waypoint, std::vector<std::size_t>& carsTried)
    {
        const std::optional<CarAtHand> hand = m_elevators.carAtHand(m_walker);
        if (!hand || !hand->aboard || std::ranges::count(carsTried, hand->car) > 0) {
            return false;
        }
        const ElevatorCar& car = m_elevators.car(hand->car);
        const std::optional<std::size_t> stop = car.stopAt(waypoint.z);
        if (!stop || *stop == car.goal()) {
            return false;
        }
        carsTried.push_back(hand->car);
        const double from = car.floorHeight();
        m_elevators.send(hand->car, *stop);
        waitForCars(levelPart(wayTo(waypoint)));
        m_result.rides.push_back({car.record().name, from, car.floorHeight()});
        return true;
    }

    void waitForCars(const Vec3& facing)
    {
        while (!m_elevators.isAtRest() &&
               static_cast<double>(m_result.path.size()) * Walker::stepSeconds < 2 * longestWalkSeconds) {
            m_elevators.step(m_walker, {.crouch = m_script.crouch});
            note(facing, turnShare);
        }
    }

    void step(const Vec3& direction)
    {
        m_elevators.step(m_walker, {direction, m_script.run, m_script.crouch});
        note(direction, turnShare);
    }

    void note(const Vec3& heading, double share)
    {
        const double seconds = static_cast<double>(m_result.path.size()) * Walker::stepSeconds;
        m_result.path.push_back(m_walker.position());
        if (!m_script.films) {
            return;
        }
        if (const double level = glm::length(levelPart(heading)); level > onTheSpotMetres) {
            m_yawRadians +=
                std::remainder(std::atan2(heading.y, heading.x) - m_yawRadians, 2 * std::numbers::pi) * share;
            const double pitch = std::clamp(std::atan2(heading.z, level), -steepestSightRadians, steepestSightRadians);
            m_pitchRadians += (pitch - m_pitchRadians) * share;
        }
        const Vec3 sight = turnAboutZ(m_yawRadians) * Vec3(std::cos(m_pitchRadians), 0, std::sin(m_pitchRadians));
        const Vec3 eye = m_walker.eyeAfterStep();
        m_result.film.push_back({seconds, eye, eye + sight * sightMetres});
    }

    const WalkScript& m_script;
    Elevators m_elevators;
    Walker m_walker;
    WalkResult m_result;
    double m_yawRadians = 0;
    double m_pitchRadians = 0;
};

} // namespace

WalkResult runWalk(Scene scene, const WalkScript& script)
{
    Solids solids(scene);
    const auto move = [&](std::span<const ObjectId> objects, const Pose& shift) {
        scene.setOverride(objects, shift);
        solids.follow(scene);
    };
    return Steerer(solids, Elevators(scene, move), script).walk();
}

WalkResult runWalk(const Solids& solids, const WalkScript& script)
{
    return Steerer(solids, Elevators(), script).walk();
}

} // namespace gantry
