#include "bench/bullet_world.h"
#include "bench/cases.h"
#include "bench/referee.h"
#include "core/roam/walker.h"

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>

namespace gantry {
namespace {

constexpr int stepsPerOuting = 300;

/// Five seconds straight ahead, into whatever is there.
struct Outing {
    Walker start;
    Wish wish;
};

std::vector<Outing> outingsIn(const BenchScene& scene, std::size_t count)
{
    Dice dice(4);
    std::vector<Outing> outings;
    while (outings.size() < count) {
        Walker walker(scene.solids);
        walker.placeAt(placeNearAnObject(scene, dice));
        for (int step = 0; step < 600 && walker.isFalling(); ++step) {
            walker.step({});
        }
        outings.push_back({walker, {glm::normalize(levelPart(dice.direction()))}});
    }
    return outings;
}

template <typename Visit>
void walkWithGantry(std::span<const Outing> outings, const Visit& visitStep)
{
    for (const Outing& outing : outings) {
        Walker walker = outing.start;
        for (int step = 0; step < stepsPerOuting; ++step) {
            const Vec3 before = walker.position();
            walker.step(outing.wish);
            visitStep(before, walker);
        }
    }
}

void walkWithBullet(std::span<const Outing> outings, btCollisionWorld& world)
{
    btGhostPairCallback pairs;
    world.getPairCache()->setInternalGhostPairCallback(&pairs);
    for (const Outing& outing : outings) {
        btCapsuleShapeZ shape(0.3F, 1.2F);
        btPairCachingGhostObject ghost;
        ghost.setCollisionShape(&shape);
        ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
        btKinematicCharacterController controller(&ghost, &shape, 0.3F, {0, 0, 1});
        controller.setGravity({0, 0, -9.81F});
        controller.setMaxSlope(btRadians(50));
        ghost.setWorldTransform(bulletPlace(outing.start.position() + upward * 0.9));
        world.addCollisionObject(&ghost, btBroadphaseProxy::CharacterFilter, btBroadphaseProxy::StaticFilter);
        controller.setWalkDirection(toBullet(outing.wish.direction * outing.start.speed() * Walker::stepSeconds));
        for (int step = 0; step < stepsPerOuting; ++step) {
            controller.updateAction(&world, static_cast<float>(Walker::stepSeconds));
        }
        world.removeCollisionObject(&ghost);
    }
    world.getPairCache()->setInternalGhostPairCallback(nullptr);
}

} // namespace

CaseResult walkCase(const BenchScene& scene, bool quick)
{
    const BodyFilter solid{Solids::solidLayer};
    const std::vector<Outing> outings = outingsIn(scene, quick ? 40 : 200);
    BulletWorld bullet(scene, true, solid);
    const std::vector<double> seconds =
        leastSeconds(3, {[&] { walkWithGantry(outings, [](const Vec3&, const Walker&) {}); },
                         [&] { walkWithBullet(outings, bullet.world()); }});

    // Two controllers take different paths, so Gantry's is checked by itself: it never overlaps or crosses anything.
    double faults = 0;
    double metres = 0;
    walkWithGantry(outings, [&](const Vec3& before, const Walker& walker) {
        const Vec3& feet = walker.position();
        const CollisionWorld& world = scene.solids.world();
        const bool cameBack = feet.z > before.z + 1;
        const bool crossed = !cameBack && world.anyHit({before + upward * 0.9, feet + upward * 0.9}, solid);
        faults += crossed || touchesAnything(world, {feet + upward * 0.3, feet + upward * 1.5, 0.299}, solid) ? 1 : 0;
        metres += glm::length(levelPart(feet - before));
    });
    const auto steps = static_cast<double>(outings.size() * stepsPerOuting);
    return {
        .unit = "us/step",
        .gantry = seconds[0] * 1e6 / steps,
        .peer = seconds[1] * 1e6 / steps,
        .peerName = "Bullet, kinematic character controller",
        .agree = faults == 0,
        .details = {{"percent_of_frame", 100 * seconds[0] / steps / Walker::stepSeconds}, {"walked_metres", metres}}};
}

} // namespace gantry
