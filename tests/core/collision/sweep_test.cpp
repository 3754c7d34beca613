#include "core/collision/capsule_triangle.h"
#include "tests/core/collision/test_worlds.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace gantry {
namespace {

/// Of a convex function, between 0 and 1, by golden section.
template <typename Function>
double leastOf(const Function& function)
{
    double low = 0;
    double high = 1;
    for (int round = 0; round < 40; ++round) {
        const double third = (high - low) * 0.382;
        function(low + third) < function(high - third) ? high -= third : low += third;
    }
    return function((low + high) / 2);
}

/// By search alone, sharing nothing with the code under test.
double distanceBySearch(const Segment& segment, const Corners& corners)
{
    const Vec3 axis = segment.to - segment.from;
    return leastOf([&](double u) {
        return leastOf([&](double v) {
            const Vec3 point = glm::mix(corners[0], glm::mix(corners[1], corners[2], v), u) - segment.from;
            const double along = axis == Vec3(0) ? 0 : glm::dot(point, axis) / glm::dot(axis, axis);
            return glm::distance(point, axis * std::clamp(along, 0.0, 1.0));
        });
    });
}

double distanceOf(const Capsule& capsule, const Corners& corners)
{
    const ClosestPoints closest = closestPoints({capsule.a, capsule.b}, corners);
    return glm::distance(closest.onSegment, closest.onTriangle);
}

Corners anyTriangle(Dice& dice, int trial)
{
    Corners corners{dice.within(1), dice.within(1), dice.within(1)};
    if (trial % 5 == 0) {
        corners[2] = trial % 2 == 0 ? corners[1] : glm::mix(corners[0], corners[1], 0.3);
    }
    return corners;
}

TEST(ClosestPoints, AreAsNearAsASearchFinds)
{
    Dice dice(6);
    for (int trial = 0; trial < 1000; ++trial) {
        const Corners corners = anyTriangle(dice, trial);
        const Vec3 from = dice.within(1.5);
        const std::array ends{from,
                              from + (corners[1] - corners[0]),
                              from + (corners[2] - corners[0]) * 0.1,
                              dice.within(1.5),
                              dice.within(1.5),
                              dice.within(1.5),
                              dice.within(1.5)};
        const Vec3 to = ends[dice.below(ends.size())];
        ASSERT_NEAR(distanceOf({from, to}, corners), distanceBySearch({from, to}, corners), 1e-7) << trial;
    }
}

TEST(FirstTouch, IsWhereTheGapFirstCloses)
{
    Dice dice(7);
    int touches = 0;
    for (int trial = 0; trial < 5000; ++trial) {
        const Corners corners = anyTriangle(dice, trial);
        const Vec3 from = dice.direction() * 4.0;
        const Capsule capsule{from, trial % 3 == 0 ? from : from + dice.within(0.8), dice.between(0.01, 0.6)};
        const Vec3 motion = (dice.within(1) - from) * dice.between(0.6, 2);
        const auto gap = [&](double at) { return distanceOf(capsule.movedBy(motion * at), corners) - capsule.radius; };

        const std::optional<Touch> touch = firstTouch(capsule, motion, corners);
        ASSERT_EQ(touch.has_value(), leastOf(gap) < 0) << trial;
        if (touch) {
            ++touches;
            ASSERT_NEAR(gap(touch->fraction), 0, 1e-8);
            ASSERT_GT(gap(touch->fraction - 1e-5), 0);
            const Vec3 onAxis = touch->point + touch->normal * capsule.radius;
            const Capsule moved = capsule.movedBy(motion * touch->fraction);
            ASSERT_LT(distanceOf(moved, {onAxis, onAxis, onAxis}), 1e-7);
        }
    }
    EXPECT_GT(touches, 1000);
}

TEST(Sweep, StopsOneRadiusFromAFaceAnEdgeAndACorner)
{
    const CollisionWorld world = worldOf({placedBox({{10, -4, -4}, {12, 0, 0}})});
    const auto stopsAt = [&](const Capsule& capsule) { return world.sweep(capsule, {20, 0, 0}).value().fraction * 20; };

    EXPECT_NEAR(stopsAt(Capsule::sphere({0, -1, -1}, 1.3)), 8.7, 1e-8);
    EXPECT_NEAR(stopsAt(Capsule::sphere({0, 0.5, -1}, 1.3)), 8.8, 1e-8);
    EXPECT_NEAR(stopsAt(Capsule::sphere({0, 0.3, 0.4}, 1.3)), 8.8, 1e-8);
    EXPECT_NEAR(stopsAt({{0, 0.5, -9}, {0, 0.5, 9}, 1.3}), 8.8, 1e-8);
    EXPECT_NEAR(stopsAt(Capsule::sphere({0, -1, -1}, 0)), 10, 1e-8);
    EXPECT_FALSE(world.sweep(Capsule::sphere({0, 1.300001, -1}, 1.3), {20, 0, 0}));
}

TEST(Sweep, LetsAnOverlappingCapsuleLeaveButNotGoDeeper)
{
    const CollisionWorld world = worldOf({placedBox({{0, -4, -4}, {2, 4, 4}})});
    const Capsule capsule{{-0.1, 0, 0}, {-0.1, 0, 1}, 0.3};

    EXPECT_FALSE(world.sweep(capsule, {-1, 1, 0}));
    EXPECT_EQ(world.sweep(capsule, {0.01, 1, 0}).value().fraction, 0);
}

TEST(Sweep, ThatIsNoSweepMeetsNothing)
{
    const CollisionWorld world = worldOf({placedBox({{1, -4, -4}, {2, 4, 4}})});

    EXPECT_FALSE(world.sweep(Capsule::sphere(Vec3(0), 1), Vec3(0)));
    EXPECT_FALSE(world.sweep(Capsule::sphere(Vec3(0), 0.3), {std::nan(""), 0, 0}));
    EXPECT_FALSE(world.sweep(Capsule::sphere(Vec3(0), std::nan("")), {5, 0, 0}));
    EXPECT_FALSE(CollisionWorld().sweep(Capsule::sphere(Vec3(0), 0.3), {5, 0, 0}));
}

TEST(Sweep, AgreesWithTryingEveryTriangle)
{
    for (const Vec3& centre : {Vec3(0), surveyOffset}) {
        Dice dice(8);
        const std::vector<PlacedMesh> meshes = clutter(dice, 45, centre);
        const CollisionWorld world = worldOf(meshes);
        int hits = 0;
        for (int trial = 0; trial < 600; ++trial) {
            const Vec3 from = centre + dice.within(9);
            const std::array axes{Vec3(0), Vec3(0, 0, 1.2), dice.within(1)};
            const Capsule capsule{from, from + axes[dice.below(axes.size())], dice.between(0.01, 0.6)};
            const Vec3 motion = trial % 4 == 0 ? Vec3(0, 0, -9) : dice.within(trial % 4 == 1 ? 0.5 : 12);

            double expected = 2;
            for (const PlacedMesh& placed : meshes) {
                const Capsule local{placed.pose.toLocal(capsule.a), placed.pose.toLocal(capsule.b), capsule.radius};
                const Vec3 localMotion = glm::conjugate(placed.pose.rotation) * motion;
                for (std::size_t triangle = 0; triangle < placed.mesh.triangles.size(); ++triangle) {
                    const std::optional<Touch> touch = firstTouch(local, localMotion, placed.corners(triangle));
                    expected = std::min(expected, touch ? touch->fraction : 2);
                }
            }
            const std::optional<Hit> hit = world.sweep(capsule, motion);
            hits += hit ? 1 : 0;
            ASSERT_NEAR(hit ? hit->fraction : 2, expected, 1e-7) << trial;
        }
        EXPECT_GT(hits, 120);
    }
}

} // namespace
} // namespace gantry
