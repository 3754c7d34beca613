#include "bench/referee.h"

#include "core/collision/capsule_triangle.h"
#include "core/collision/segment_triangle.h"

namespace gantry {
namespace {

/// The least that `fractionAt(corners)` gives over the triangles of the items that reach into the box.
template <typename FractionAt>
double leastFraction(const BenchScene& scene, const Box& box, const FractionAt& fractionAt)
{
    double least = noHit;
    for (const SceneItem& item : scene.items()) {
        if (!item.bounds.overlaps(box)) {
            continue;
        }
        for (const Triangle& triangle : item.mesh->triangles) {
            const auto corner = [&](std::size_t at) {
                return item.pose.toWorld(Vec3(item.mesh->vertices[triangle[at]]));
            };
            least = std::min(least, fractionAt(Corners{corner(0), corner(1), corner(2)}));
        }
    }
    return least;
}

} // namespace

double nearestByEveryTriangle(const BenchScene& scene, const Segment& segment)
{
    const ShearedSegment sheared(segment.to - segment.from);
    return leastFraction(scene, Capsule{segment.from, segment.to}.bounds(), [&](const Corners& corners) {
        return sheared.crossing(segment.from, corners).value_or(noHit);
    });
}

double sweepByEveryTriangle(const BenchScene& scene, const Capsule& capsule, const Vec3& motion)
{
    Box swept = capsule.bounds();
    swept.add(capsule.movedBy(motion).bounds());
    return leastFraction(scene, swept, [&](const Corners& corners) {
        const std::optional<Touch> touch = firstTouch(capsule, motion, corners);
        return touch ? touch->fraction : noHit;
    });
}

bool touchesAnything(const CollisionWorld& world, const Capsule& capsule, const BodyFilter& filter)
{
    bool touches = false;
    world.forEachTriangle(capsule.bounds(), filter, [&](std::size_t, const Corners& corners) {
        if (!touches) {
            const ClosestPoints closest = closestPoints({capsule.a, capsule.b}, corners);
            touches = glm::distance(closest.onSegment, closest.onTriangle) < capsule.radius;
        }
    });
    return touches;
}

Verdict compareFractions(std::span<const double> ours, std::span<const double> theirs, double toleranceMetres,
                         const std::function<double(std::size_t)>& lengthOf,
                         const std::function<double(std::size_t)>& settle)
{
    Verdict verdict;
    for (std::size_t index = 0; index < ours.size(); ++index) {
        const double length = lengthOf(index);
        verdict.hits += ours[index] == noHit ? 0 : 1;
        if (std::abs(ours[index] - theirs[index]) * length > toleranceMetres) {
            ++verdict.disputes;
            verdict.agree = verdict.agree && std::abs(ours[index] - settle(index)) * length < 1e-5;
        }
    }
    // Many disputes would mean that the peer had been given different work.
    verdict.agree = verdict.agree && verdict.disputes < verdict.hits / 20;
    return verdict;
}

} // namespace gantry
