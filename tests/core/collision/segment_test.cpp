#include "tests/core/collision/plain_segment_tests.h"
#include "tests/core/collision/test_worlds.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace gantry {
namespace {

using PlainTest = std::optional<double> (*)(const Segment&, const Corners&);

std::optional<Hit> nearestByBruteForce(const std::vector<PlacedMesh>& meshes, const Segment& segment, PlainTest test)
{
    std::optional<Hit> nearest;
    for (std::size_t body = 0; body < meshes.size(); ++body) {
        const Segment local{meshes[body].pose.toLocal(segment.from), meshes[body].pose.toLocal(segment.to)};
        for (std::uint32_t triangle = 0; triangle < meshes[body].mesh.triangles.size(); ++triangle) {
            const std::optional<double> fraction = test(local, meshes[body].corners(triangle));
            if (fraction && (!nearest || *fraction < nearest->fraction)) {
                nearest = Hit{body, triangle, *fraction};
            }
        }
    }
    return nearest;
}

/// From inside the mesh out through each corner, and through a point of each edge.
std::vector<Segment> aimedAtEdgesAndVertices(Dice& dice, const PlacedMesh& placed, double insideMetres)
{
    std::vector<Segment> segments;
    for (std::size_t triangle = 0; triangle < placed.mesh.triangles.size(); ++triangle) {
        const Corners corners = placed.corners(triangle);
        for (std::size_t edge = 0; edge < 3; ++edge) {
            for (const double along : {0.0, 0.5, dice.between(0, 1)}) {
                const Vec3 target = corners[edge] + (corners[(edge + 1) % 3] - corners[edge]) * along;
                const Vec3 from = edge == 0 ? Vec3(0) : dice.within(insideMetres);
                segments.push_back({placed.pose.toWorld(from), placed.pose.toWorld(from + (target - from) * 2.0)});
            }
        }
    }
    return segments;
}

TEST(Segment, MeetsTheNearFaceFromEitherSide)
{
    const CollisionWorld world = worldOf({placedBox({{4, -1, -1}, {6, 1, 1}})});

    const Hit outside = world.nearestHit({{0, 0.25, 0.5}, {8, 0.25, 0.5}}).value();
    EXPECT_EQ(outside.fraction, 0.5);
    EXPECT_EQ(outside.point, Vec3(4, 0.25, 0.5));
    EXPECT_EQ(outside.normal, Vec3(-1, 0, 0));

    const Hit inside = world.nearestHit({{5, 0, 0}, {5, 0, 4}}).value();
    EXPECT_EQ(inside.point, Vec3(5, 0, 1));
    EXPECT_EQ(inside.normal, Vec3(0, 0, -1));
}

TEST(Segment, TouchesWithItsEndsButReachesNoFurther)
{
    const CollisionWorld world = worldOf({placedBox({{4, -1, -1}, {6, 1, 1}})});

    EXPECT_EQ(world.nearestHit({{0, 0.3, 0.1}, {4, 0.3, 0.1}}).value().fraction, 1);
    EXPECT_EQ(world.nearestHit({{4, 0.3, 0.1}, {0, 0.3, 0.1}}).value().fraction, 0);
    EXPECT_FALSE(world.anyHit({{0, 0, 0}, {4 - 1e-9, 0, 0}}));
    EXPECT_FALSE(world.anyHit({{4 - 1e-9, 0, 0}, {0, 0, 0}}));
    EXPECT_FALSE(world.anyHit({{0, 1 + 1e-9, 0}, {8, 1 + 1e-9, 0}}));
}

TEST(Segment, InATrianglesPlaneButBesideItMeetsNothing)
{
    Dice dice(1);
    const CollisionWorld world = worldOf({{{{{0, 0, 0}, {1, 0, 1}, {0, 1, 1}}, {{0, 1, 2}}, {1}}, {}}});
    const auto onPlane = [](double x, double y) { return Vec3(x, y, x + y); };
    for (int trial = 0; trial < 20'000; ++trial) {
        const Segment beside{onPlane(dice.between(0.6, 2), dice.between(0.6, 2)),
                             onPlane(dice.between(0.6, 2), dice.between(0.6, 2))};
        ASSERT_FALSE(world.anyHit(beside)) << trial;
    }
}

TEST(Segment, ThatIsNoSegmentMeetsNothing)
{
    const CollisionWorld world = worldOf({placedBox({Vec3(-1), Vec3(1)})});

    EXPECT_FALSE(world.nearestHit({{1, 0, 0}, {1, 0, 0}}));
    EXPECT_FALSE(world.nearestHit({{0, 0, 0}, {std::nan(""), 0, 0}}));
    EXPECT_FALSE(world.nearestHit({{HUGE_VAL, 0, 0}, {0, 0, 0}}));
    EXPECT_FALSE(CollisionWorld().nearestHit({{0, 0, 0}, {1, 1, 1}}));
}

TEST(Segment, FromAcrossAContinentFindsABolt)
{
    const CollisionWorld world =
        worldOf({placedBox({surveyOffset, surveyOffset + 0.01}), placedBox({Vec3(5), Vec3(6)})});
    const Vec3 target = surveyOffset + Vec3(0.005, 0, 0.005);

    EXPECT_LT(glm::distance(world.nearestHit({Vec3(0), target * 2.0}).value().point, target), 1e-8);
    EXPECT_FALSE(world.anyHit({Vec3(0), (target + Vec3(0, 0, 0.0051)) * 2.0}));
}

TEST(Segment, AgreesWithBothPlainMethodsOverEveryTriangle)
{
    for (const Vec3& centre : {Vec3(0), surveyOffset}) {
        Dice dice(2);
        const std::vector<PlacedMesh> meshes = clutter(dice, 90, centre);
        const CollisionWorld world = worldOf(meshes);
        int hits = 0;
        for (int trial = 0; trial < 800; ++trial) {
            Segment segment{centre + dice.within(10), centre + dice.within(10)};
            for (int axis = 0; axis < trial % 3; ++axis) {
                segment.to[(trial / 3 + axis) % 3] = segment.from[(trial / 3 + axis) % 3];
            }
            const std::optional<Hit> hit = world.nearestHit(segment);
            ASSERT_EQ(world.anyHit(segment), hit.has_value());
            hits += hit ? 1 : 0;
            for (const PlainTest test : {crossingByEdgePlanes, crossingByAffineCoordinates}) {
                const std::optional<Hit> expected = nearestByBruteForce(meshes, segment, test);
                ASSERT_EQ(hit.has_value(), expected.has_value()) << trial;
                if (hit) {
                    ASSERT_EQ(std::pair(hit->body, hit->triangle), std::pair(expected->body, expected->triangle));
                    ASSERT_NEAR(hit->fraction, expected->fraction, 1e-11);
                }
            }
        }
        EXPECT_GT(hits, 200);
    }
}

TEST(Segment, NeverGetsThroughAnEdgeOrVertexOfAClosedMesh)
{
    Dice dice(4);
    for (const Vec3& centre : {Vec3(0), surveyOffset}) {
        for (const double radius : {0.005, 1.0, 800.0}) {
            for (const Quat& rotation : {Pose().rotation, dice.rotation()}) {
                for (const Mesh& mesh : {lumpyBall(dice, radius, 16), boxMesh(Vec3(2, 3, 4) * radius)}) {
                    const PlacedMesh placed{mesh, {centre, rotation}};
                    const CollisionWorld world = worldOf({placed});
                    for (const Segment& segment : aimedAtEdgesAndVertices(dice, placed, radius / 10)) {
                        const std::optional<Hit> out = world.nearestHit(segment);
                        ASSERT_TRUE(out && world.anyHit({segment.to, segment.from})) << radius;
                        ASSERT_LT(out->fraction, 0.5 + 1e-5);
                    }
                }
            }
        }
    }
}

TEST(Segment, GetsThroughEdgesByEitherPlainMethod)
{
    Dice dice(5);
    const std::vector<PlacedMesh> ball{{lumpyBall(dice, 1, 8), {}}};
    const std::vector<Segment> segments = aimedAtEdgesAndVertices(dice, ball[0], 0.1);
    for (const PlainTest test : {crossingByEdgePlanes, crossingByAffineCoordinates}) {
        const auto leaks = std::ranges::count_if(
            segments, [&](const Segment& segment) { return !nearestByBruteForce(ball, segment, test); });
        RecordProperty(test == crossingByEdgePlanes ? "edge_planes" : "affine_coordinates",
                       std::to_string(leaks) + " of " + std::to_string(segments.size()));
        EXPECT_GT(leaks, 0);
    }
}

} // namespace
} // namespace gantry
