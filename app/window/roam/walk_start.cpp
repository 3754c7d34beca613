#include "app/window/roam/walk_start.h"

#include "app/render/ground.h"

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

constexpr double closeFloorMetres = 5;
constexpr double nearbyMetres = 25;

/// A floor this near the ground's level counts as the ground.
constexpr double groundToleranceMetres = 1.5;
constexpr double eyeMetres = 1.6;
constexpr double sideRadians = glm::radians(25.0); ///< There must be room this far to either side too.
constexpr int placesTried = 60;
constexpr std::array lanes{0.0,  0.3, -0.3, 0.6,
                           -0.6, 1.0, -1.0}; ///< Beside the line of sight, in lengths of the room wanted.

bool isFloor(const std::optional<SurfaceHit>& hit)
{
    constexpr double gentlestNormalZ = 0.9;
    return hit && hit->normal.z >= gentlestNormalZ;
}

} // namespace

double groundLevelOf(const Box& plant)
{
    return plant.min.z <= 0 && plant.max.z >= 0 ? 0 : plant.min.z;
}

std::optional<double> openGroundFor(const Scene& scene)
{
    for (std::size_t item = 0; item < scene.items().size(); ++item) {
        if (isGround(scene, item)) {
            return std::nullopt;
        }
    }
    return scene.bounds().empty() ? std::nullopt : std::optional(groundLevelOf(scene.bounds()));
}

Vec3 walkStart(const Solids& solids, const Box& plant, const Camera& camera)
{
    if (plant.empty()) {
        return camera.target();
    }
    const Vec3 up(0, 0, 1);
    if (const auto below = solids.nearestHit(camera.eye, camera.eye - up * closeFloorMetres); isFloor(below)) {
        return below->point;
    }
    const double reach = glm::distance(camera.eye, plant.centre()) + glm::length(plant.size());
    const auto seen = solids.nearestHit(camera.eye, camera.eye + camera.forward() * reach);
    if (isFloor(seen) && seen->distanceMetres <= nearbyMetres) {
        return seen->point;
    }

    // Back away from the subject until there is ground underfoot and room ahead to see it.
    const Vec3 subject = seen ? seen->point : camera.target();
    const Vec3 ahead(std::cos(camera.yawRadians), std::sin(camera.yawRadians), 0);
    const double distance = glm::distance(camera.eye, subject);
    const double room = std::clamp(distance * 0.1, 2.0, 50.0);
    const double ground = groundLevelOf(plant);
    std::optional<Vec3> best;
    int bestScore = -1;
    const Vec3 aside(-ahead.y, ahead.x, 0);
    for (int place = 0; place < placesTried * std::ssize(lanes); ++place) {
        const int step = place % placesTried;
        const Vec3 spot = subject - ahead * (room + distance * step / placesTried) +
                          aside * room * lanes[static_cast<std::size_t>(place / placesTried)];
        const auto floor = solids.nearestHit({spot.x, spot.y, plant.max.z + 1}, {spot.x, spot.y, plant.min.z - 1});
        const Vec3 feet = floor ? floor->point : Vec3(spot.x, spot.y, ground);
        const Vec3 eye = feet + up * eyeMetres;
        const bool onGround = (!floor || isFloor(floor)) && std::abs(feet.z - ground) <= groundToleranceMetres;
        const bool hasRoom = std::ranges::none_of(std::array{-1.0, -0.5, 0.0, 0.5, 1.0}, [&](double turn) {
            return solids.nearestHit(eye, eye + turnAboutZ(turn * sideRadians) * ahead * room * 0.9).has_value();
        });
        const int score = (onGround ? 4 : 0) + (hasRoom ? 2 : 0) + (isFloor(floor) ? 1 : 0);
        if (score > bestScore) {
            bestScore = score;
            best = feet;
        }
    }
    return *best;
}

} // namespace gantry
