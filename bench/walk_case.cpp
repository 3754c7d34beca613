#include "bench/bullet_world.h"
#include "bench/cases.h"
#include "bench/referee.h"
#include "tests/app/demo/demo_tour.h"

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>

namespace gantry {
namespace {

/// The feet, at the start and after each step.
using Path = std::vector<Vec3>;

constexpr Vec3 feetToCentre{0, 0, 0.9};
constexpr double strideMetres = WalkerSettings().walkMetresPerSecond * Walker::stepSeconds;

/// Bullet's walker is put back on the tour when it is this far from where it should be.
constexpr double strayMetres = 0.5;

/// The demo's tour by the stairs, in each of these copies of the demo.
std::vector<WalkScript> toursOf(const BenchScene& scene, std::size_t itemsInACopy, std::span<const std::size_t> copies)
{
    std::vector<WalkScript> tours;
    for (const std::size_t copy : copies) {
        const Vec3 offset = scene.items()[copy * itemsInACopy].pose.position - scene.items()[0].pose.position;
        WalkScript& tour = tours.emplace_back(demoTour(4));
        tour.from += offset;
        for (Vec3& waypoint : tour.waypoints) {
            waypoint += offset;
        }
    }
    return tours;
}

std::vector<WalkResult> walkWithGantry(const BenchScene& scene, std::span<const WalkScript> tours)
{
    std::vector<WalkResult> walks;
    for (const WalkScript& tour : tours) {
        walks.push_back(runWalk(scene.solids, tour));
    }
    return walks;
}

/// Steers at each point of the path in turn, so both take the same steps over the same floors and stairs. Returns how
/// often it had to be put back.
int walkWithBullet(const Path& path, btCollisionWorld& world)
{
    btGhostPairCallback pairs;
    world.getPairCache()->setInternalGhostPairCallback(&pairs);
    btCapsuleShapeZ shape(0.3F, 1.2F);
    btPairCachingGhostObject ghost;
    ghost.setCollisionShape(&shape);
    ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
    btKinematicCharacterController controller(&ghost, &shape, 0.3F, {0, 0, 1});
    controller.setGravity({0, 0, -9.81F});
    controller.setMaxSlope(btRadians(50));
    ghost.setWorldTransform(bulletPlace(path.front() + feetToCentre));
    world.addCollisionObject(&ghost, btBroadphaseProxy::CharacterFilter, btBroadphaseProxy::StaticFilter);
    int strays = 0;
    for (std::size_t step = 1; step < path.size(); ++step) {
        const btVector3 centre = ghost.getWorldTransform().getOrigin();
        Vec3 feet = Vec3(centre.x(), centre.y(), centre.z()) - feetToCentre;
        if (glm::distance(feet, path[step - 1]) > strayMetres) {
            feet = path[step - 1];
            ghost.setWorldTransform(bulletPlace(feet + feetToCentre));
            ++strays;
        }
        const Vec3 way = levelPart(path[step] - feet);
        controller.setWalkDirection(toBullet(way / std::max(1.0, glm::length(way) / (2 * strideMetres))));
        controller.updateAction(&world, static_cast<float>(Walker::stepSeconds));
    }
    world.removeCollisionObject(&ghost);
    world.getPairCache()->setInternalGhostPairCallback(nullptr);
    return strays;
}

/// It arrives, and never overlaps or crosses anything.
bool isSound(const WalkResult& walk, const CollisionWorld& world)
{
    const BodyFilter solid{Solids::solidLayer};
    for (std::size_t step = 1; step < walk.path.size(); ++step) {
        const Vec3& feet = walk.path[step];
        if (world.anyHit({walk.path[step - 1] + feetToCentre, feet + feetToCentre}, solid) ||
            touchesAnything(world, {feet + upward * 0.3, feet + upward * 1.5, 0.299}, solid)) {
            return false;
        }
    }
    return walk.reached;
}

double stepsIn(std::span<const WalkResult> walks)
{
    double steps = 0;
    for (const WalkResult& walk : walks) {
        steps += static_cast<double>(walk.path.size() - 1);
    }
    return steps;
}

CaseResult race(const BenchScene& scene, std::span<const WalkScript> tours)
{
    const std::vector<WalkResult> walks = walkWithGantry(scene, tours);
    BulletWorld bullet(scene, true, {Solids::solidLayer});
    double strays = 0;
    const auto peer = [&] {
        strays = 0;
        for (const WalkResult& walk : walks) {
            strays += walkWithBullet(walk.path, bullet.world());
        }
    };
    const std::vector<double> seconds = leastSeconds(3, {[&] { walkWithGantry(scene, tours); }, peer});
    const double steps = stepsIn(walks);
    return {.unit = "us/step",
            .gantry = seconds[0] * 1e6 / steps,
            .peer = seconds[1] * 1e6 / steps,
            .peerName = "Bullet, kinematic character controller",
            .agree =
                std::ranges::all_of(walks, [&](const WalkResult& walk) { return isSound(walk, scene.solids.world()); }),
            .details = {{"percent_of_frame", 100 * seconds[0] / steps / Walker::stepSeconds},
                        {"steps", steps},
                        {"times_bullet_was_put_back", strays}}};
}

} // namespace

CaseResult walkCase(const BenchScene& scene, bool quick)
{
    return race(scene, std::vector(quick ? 1 : 5, demoTour(4)));
}

CaseResult hundredfoldWalkCase(const BenchScene& scene, bool quick)
{
    const BenchScene demo(demoProject());
    constexpr std::array<std::size_t, 5> copies{45, 99, 0, 27, 72};
    const std::vector<WalkScript> tours = toursOf(scene, demo.items().size(), std::span(copies).first(quick ? 1 : 5));
    CaseResult result = race(scene, tours);
    const std::vector<WalkScript> demoTours(tours.size(), demoTour(4));
    const std::vector<double> seconds =
        leastSeconds(5, {[&] { walkWithGantry(scene, tours); }, [&] { walkWithGantry(demo, demoTours); }});
    result.details.emplace_back() = {"times_the_cost_in_the_demo", seconds[0] / seconds[1]};
    return result;
}

} // namespace gantry
