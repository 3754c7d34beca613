#include "bench/bullet_world.h"
#include "bench/cases.h"
#include "bench/referee.h"

namespace gantry {
namespace {

/// The walker's body.
const Capsule body{{0, 0, -0.6}, {0, 0, 0.6}, 0.3};

struct Sweep {
    Vec3 from;
    Vec3 motion;
};

/// From 5 cm to 5 m long, in any direction. Each starts clear, since the two define an overlapping start differently.
std::vector<Sweep> sweepsIn(const BenchScene& scene, std::size_t count)
{
    Dice dice(3);
    std::vector<Sweep> sweeps;
    while (sweeps.size() < count) {
        const Vec3 from = Vec3f(placeNearAnObject(scene, dice));
        Capsule roomy = body.movedBy(from);
        roomy.radius += 0.005;
        if (!touchesAnything(scene.solids.world(), roomy)) {
            const Vec3 way = dice.direction();
            sweeps.push_back({from, way * 0.05 * std::pow(100, dice.between(0, 1))});
        }
    }
    return sweeps;
}

void sweepWithBullet(BulletWorld& bullet, std::span<const Sweep> sweeps, std::span<double> fractions)
{
    const btCapsuleShapeZ shape(static_cast<float>(body.radius), static_cast<float>(body.b.z - body.a.z));
    for (std::size_t index = 0; index < sweeps.size(); ++index) {
        const btTransform from = bulletPlace(sweeps[index].from);
        const btTransform to = bulletPlace(sweeps[index].from + sweeps[index].motion);
        btCollisionWorld::ClosestConvexResultCallback result(from.getOrigin(), to.getOrigin());
        bullet.world().convexSweepTest(&shape, from, to, result);
        fractions[index] = result.hasHit() ? result.m_closestHitFraction : noHit;
    }
}

} // namespace

CaseResult sweepCase(const BenchScene& scene, bool quick)
{
    const std::vector<Sweep> sweeps = sweepsIn(scene, quick ? 8'000 : 40'000);
    BulletWorld plain(scene, false);
    BulletWorld quantised(scene, true);

    std::vector<double> ours(sweeps.size());
    std::vector<double> theirs(sweeps.size());
    const auto sweepWithGantry = [&] {
        const BodyFilter everything;
        for (std::size_t index = 0; index < sweeps.size(); ++index) {
            const std::optional<Hit> hit =
                scene.solids.world().sweep(body.movedBy(sweeps[index].from), sweeps[index].motion, everything);
            ours[index] = hit ? hit->fraction : noHit;
        }
    };
    const std::vector<double> seconds =
        leastSeconds(quick ? 3 : 5, {sweepWithGantry, [&] { sweepWithBullet(plain, sweeps, theirs); },
                                     [&] { sweepWithBullet(quantised, sweeps, theirs); }});

    const Verdict verdict = compareFractions(
        ours, theirs, 0.01, [&](std::size_t at) { return glm::length(sweeps[at].motion); },
        [&](std::size_t at) { return sweepByEveryTriangle(scene, body.movedBy(sweeps[at].from), sweeps[at].motion); });
    const double toNanoseconds = 1e9 / static_cast<double>(sweeps.size());
    return {.unit = "ns/sweep",
            .gantry = seconds[0] * toNanoseconds,
            .peer = std::min(seconds[1], seconds[2]) * toNanoseconds,
            .peerName = "Bullet, convex sweep",
            .agree = verdict.agree,
            .details = {{"hits", verdict.hits}, {"disputes", verdict.disputes}}};
}

} // namespace gantry
