#include "tests/core/collision/test_worlds.h"

#include <gmock/gmock.h>
#include <hwy/targets.h>

#include <future>
#include <set>

namespace gantry {
namespace {

using testing::ElementsAre;

/// Every number in the answers to a fixed list of queries.
std::vector<double> answersOf(const CollisionWorld& world, const Vec3& centre)
{
    Dice dice(9);
    std::vector<double> answers;
    for (int trial = 0; trial < 2000; ++trial) {
        const Vec3 from = centre + dice.within(10);
        const Vec3 motion = dice.within(10);
        for (const std::optional<Hit>& found :
             {world.nearestHit({from, from + motion}), world.sweep({from, from + dice.within(1), 0.3}, motion)}) {
            const Hit hit = found.value_or(Hit{.fraction = -1});
            answers.insert(answers.end(),
                           {static_cast<double>(hit.body), static_cast<double>(hit.triangle), hit.fraction, hit.point.x,
                            hit.point.y, hit.point.z, hit.normal.x, hit.normal.y, hit.normal.z});
        }
    }
    return answers;
}

std::size_t depthOf(std::span<const WideNode> nodes, NodeRef ref)
{
    std::size_t depth = 0;
    for (std::size_t slot = 0; !ref.isLeaf() && slot < WideNode::width && nodes[ref.index()].isUsed(slot); ++slot) {
        depth = std::max(depth, 1 + depthOf(nodes, nodes[ref.index()].children[slot]));
    }
    return depth;
}

TEST(CollisionWorld, GivesTheSameBitsOnEveryInstructionSet)
{
    Dice dice(10);
    const std::vector<PlacedMesh> meshes = clutter(dice, 200, surveyOffset);
    const std::vector<double> expected = answersOf(worldOf(meshes), surveyOffset);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        EXPECT_TRUE(answersOf(worldOf(meshes), surveyOffset) == expected) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(CollisionWorld, GivesTheSameBitsOnAnyNumberOfThreads)
{
    Dice dice(11);
    const std::vector<PlacedMesh> meshes = clutter(dice, 600, Vec3(0));
    std::vector<const Mesh*> shapes(meshes.size());
    std::ranges::transform(meshes, shapes.begin(), [](const PlacedMesh& placed) { return &placed.mesh; });
    std::vector<Body> bodies;
    for (const SharedBvh& shape : buildBvhs(shapes, 4)) {
        const PlacedMesh& placed = meshes[bodies.size()];
        bodies.push_back({shape, placed.pose, boundsOf(placed.mesh, placed.pose)});
    }
    const CollisionWorld world(bodies);

    std::array<std::future<std::vector<double>>, 4> askers;
    std::ranges::generate(askers, [&] { return std::async(std::launch::async, answersOf, std::cref(world), Vec3(0)); });
    const std::vector<double> expected = answersOf(worldOf(meshes), Vec3(0));
    for (auto& asker : askers) {
        EXPECT_TRUE(asker.get() == expected);
    }
}

TEST(CollisionWorld, AfterMovesAnswersAsANewOneWould)
{
    Dice dice(12);
    std::vector<PlacedMesh> meshes = clutter(dice, 200, Vec3(0));
    CollisionWorld world = worldOf(meshes);
    for (int move = 0; move < 300; ++move) {
        const std::size_t body = dice.below(meshes.size());
        meshes[body].pose = {(move % 3 == 0 ? surveyOffset : Vec3(0)) + dice.within(10), dice.rotation()};
        world.move(body, meshes[body].pose, boundsOf(meshes[body].mesh, meshes[body].pose));
    }
    for (const Vec3& centre : {Vec3(0), surveyOffset}) {
        EXPECT_TRUE(answersOf(world, centre) == answersOf(worldOf(meshes), centre));
    }
}

TEST(CollisionWorld, MeetsOnlyWhatPassesTheFilter)
{
    CollisionWorld world = worldOf({placedBox({{1, -1, -1}, {2, 1, 1}}), placedBox({{3, -1, -1}, {4, 1, 1}})});
    world.setLayers(0, 2);
    const Segment segment{Vec3(0), {9, 0, 0}};

    EXPECT_EQ(world.nearestHit(segment).value().body, 0);
    EXPECT_EQ(world.nearestHit(segment, {1}).value().body, 1);
    EXPECT_EQ(world.sweep(Capsule::sphere(Vec3(0), 0.1), segment.to, {1}).value().body, 1);
    EXPECT_THAT(world.bodiesIn({Vec3(0), Vec3(9)}, {2}), ElementsAre(0));
    EXPECT_FALSE(world.anyHit(segment, {1, [](std::size_t body) { return body != 1; }}));
}

TEST(CollisionWorld, BoxQueriesMissNothingInTheBox)
{
    for (const Vec3& centre : {Vec3(0), surveyOffset}) {
        Dice dice(13);
        const std::vector<PlacedMesh> meshes = clutter(dice, 150, centre);
        const CollisionWorld world = worldOf(meshes);
        for (std::size_t trial = 0; trial < meshes.size(); ++trial) {
            // It only touches one body's bounds.
            const Vec3 corner = world.bodies()[trial].bounds.max;
            const Box box{corner, corner + dice.pointIn({Vec3(0), Vec3(4)})};
            std::set<std::pair<std::size_t, double>> visited;
            world.forEachTriangle(box, {},
                                  [&](std::size_t body, const Corners& at) { visited.emplace(body, at[0].x); });

            std::vector<std::size_t> expected;
            for (std::size_t body = 0; body < meshes.size(); ++body) {
                if (!world.bodies()[body].bounds.overlaps(box)) {
                    continue;
                }
                expected.push_back(body);
                for (std::size_t triangle = 0; triangle < meshes[body].mesh.triangles.size(); ++triangle) {
                    const Vec3 first = meshes[body].pose.toWorld(meshes[body].corners(triangle)[0]);
                    ASSERT_TRUE(!box.overlaps({first, first}) || visited.contains({body, first.x}));
                }
            }
            ASSERT_EQ(world.bodiesIn(box), expected);
        }
    }
}

TEST(CollisionWorld, OfManyCopiesInOnePlaceMeetsTheFirst)
{
    const CollisionWorld world = worldOf(std::vector(500, placedBox({Vec3(1), Vec3(2)})));

    EXPECT_EQ(world.nearestHit({Vec3(0), {3, 3.1, 3.2}}).value().body, 0);
    EXPECT_EQ(world.bodiesIn({Vec3(0), Vec3(1)}).size(), 500);
}

TEST(MeshBvh, HoldsEachTriangleOnceAndStaysShallowHoweverTheyAreSpread)
{
    for (const double ratio : {1.0, 0.999, 0.9}) {
        Mesh mesh;
        std::vector<Box> boxes;
        for (std::uint32_t index = 0; index < 5000; ++index) {
            const auto at = static_cast<float>(1e7 * std::pow(ratio, index));
            mesh.vertices.insert(mesh.vertices.end(), {{at, 0, 0}, {at, at, 0}, {at, 0, at}});
            mesh.triangles.push_back({3 * index, 3 * index + 1, 3 * index + 2});
            boxes.push_back({{at, 0, 0}, Vec3(at)});
        }
        const MeshBvh bvh(mesh);
        std::vector<int> visits(mesh.triangles.size());
        bvh.forEachTriangle(bvh.bounds(), [&](const Corners& corners, std::uint32_t triangle) {
            visits[triangle] += corners[1] == Vec3(mesh.vertices[3 * triangle + 1]) ? 1 : 2;
        });

        EXPECT_THAT(visits, testing::Each(1));
        EXPECT_LE(depthOf(bvh.nodes(), bvh.root()), maxTreeDepth);
        EXPECT_LE(depthOf(Octree(boxes).nodes(), NodeRef::inner(0)), maxTreeDepth);
    }
}

TEST(MeshBvh, TakesUnderEightyBytesATriangle)
{
    Dice dice(14);
    for (const Mesh& mesh : {boxMesh(Vec3(1)), lumpyBall(dice, 1, 3), lumpyBall(dice, 1, 60)}) {
        EXPECT_LT(MeshBvh(mesh).bytes(), 80 * mesh.triangles.size());
    }
}

} // namespace
} // namespace gantry
