#include "core/collision/queries.h"

#include <gmock/gmock.h>

#include <numbers>
#include <random>

namespace gantry::collision {
namespace {

Placed cubeAt(const Vec3& centre)
{
    return {Shape(boxMesh(Vec3(1))), {centre}};
}

TEST(PublicQueries, CubesClashOnlyIfOneIsSunkBeyondTheTolerance)
{
    EXPECT_FALSE(clashBetween(cubeAt({0, 0, 0}), cubeAt({1, 0, 0})));
    EXPECT_FALSE(clashBetween(cubeAt({0, 0, 0}), cubeAt({0.98, 0, 0}), 0.05));
    const Clash sunk = clashBetween(cubeAt({0, 0, 0}), cubeAt({0.98, 0, 0})).value_or(Clash{});
    EXPECT_NEAR(sunk.depthMetres, 0.02, 1e-5);
    EXPECT_FALSE(sunk.isDuplicate);
    EXPECT_TRUE(clashBetween(cubeAt({5, 0, 0}), cubeAt({5, 0, 0})).value_or(Clash{}).isDuplicate);
}

TEST(PublicQueries, TheNearestPointOfATurnedCubeIsOnItsEdge)
{
    Placed turned = cubeAt({3, 0, 0});
    turned.pose.rotation = turnAboutZ(std::numbers::pi / 4);
    const Nearest nearest = nearestBetween(cubeAt({0, 0, 0}), turned);
    EXPECT_NEAR(nearest.metres, 2.5 - std::sqrt(0.5), 1e-6);
    EXPECT_NEAR(nearest.onA.x, 0.5, 1e-6);
    EXPECT_NEAR(nearest.onB.y, 0, 1e-6);
}

TEST(PublicQueries, AMoveMeetsAThinPlateAtSurveyCoordinates)
{
    const Vec3 site(500000, 6000000, 0);
    const Placed plate{Shape(boxMesh({0.01, 4, 4})), {site + Vec3(50.505, 0, 0)}};
    EXPECT_NEAR(firstTouch(cubeAt(site), {100, 0, 0}, plate).value_or(Touch{}).fraction, 0.5, 1e-4);
    EXPECT_FALSE(firstTouch(cubeAt(site), {49, 0, 0}, plate));
}

TEST(PublicQueries, AWorldNamesTheBodyThatIsHitFirst)
{
    const World world({cubeAt({8, 0, 0}), cubeAt({4, 0, 0})});
    const World::Hit hit = world.nearestHit({{0, 0, 0}, {10, 0, 0}}).value_or(World::Hit{});
    EXPECT_EQ(hit.body, 1U);
    EXPECT_NEAR(hit.fraction, 0.35, 1e-6);
    EXPECT_NEAR(hit.normal.x, -1, 1e-6);
    EXPECT_NEAR(world.sweep(Capsule::sphere({0, 0, 0}, 0.5), {10, 0, 0}).value_or(World::Hit{}).fraction, 0.3, 1e-4);
    EXPECT_FALSE(World({}).nearestHit({{0, 0, 0}, {10, 0, 0}}));
}

TEST(PublicQueries, AWorldFindsThePairsThatTryingEveryPairFinds)
{
    std::mt19937 random(2027);
    std::uniform_real_distribution<double> within(0, 6);
    std::vector<Placed> cubes(60, cubeAt({0, 0, 0}));
    for (Placed& cube : cubes) {
        cube.pose = {{within(random), within(random), within(random)}, turnAboutZ(within(random))};
    }
    std::vector<std::pair<std::size_t, std::size_t>> expected;
    for (std::size_t a = 0; a < cubes.size(); ++a) {
        for (std::size_t b = a + 1; b < cubes.size(); ++b) {
            if (clashBetween(cubes[a], cubes[b])) {
                expected.emplace_back(a, b);
            }
        }
    }
    std::vector<std::pair<std::size_t, std::size_t>> found;
    for (const World::Pair& pair : World(cubes).clashes()) {
        found.emplace_back(pair.a, pair.b);
    }
    EXPECT_GT(expected.size(), 10U);
    EXPECT_EQ(found, expected);
}

TEST(PublicQueries, BadInputIsRefused)
{
    Mesh broken = boxMesh(Vec3(1));
    broken.triangles[3][0] = 8;
    EXPECT_THROW(Shape{broken}, Error);
    const Placed cube = cubeAt({0, 0, 0});
    EXPECT_THROW(clashBetween(cube, cubeAt({std::nan(""), 0, 0})), Error);
    EXPECT_THROW(nearestBetween(cube, {cube.shape, {Vec3(0), Quat(2, 0, 0, 0)}}), Error);
    EXPECT_THROW(clashBetween(cube, cube, -1), Error);
    EXPECT_THROW(firstTouch(cube, Vec3(1e9), cube), Error);
    const World world({cube});
    EXPECT_THROW(world.nearestHit({{-5, 0, 0}, {HUGE_VAL, 0, 0}}), Error);
    EXPECT_THROW(world.sweep(Capsule::sphere({-5, 0, 0}, -1), {10, 0, 0}), Error);
    EXPECT_THROW(world.sweep(Capsule::sphere({-5, 0, 0}, 1), {std::nan(""), 0, 0}), Error);
}

} // namespace
} // namespace gantry::collision
