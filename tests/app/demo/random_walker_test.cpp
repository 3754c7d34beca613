#include "tests/app/demo/demo_project.h"
#include "tests/app/demo/demo_tour.h"
#include "tests/core/roam/random_walk.h"
#include "tests/support/files.h"

namespace gantry {
namespace {

/// A platform 2 m square, with no walls.
Project withHoist(Project project, const Vec3& floor, std::vector<double> stops)
{
    const Object sample = *Scene(project).items().front().object;
    const MeshId mesh = project.put(MeshRecord{.mesh = std::make_shared<const Mesh>(boxMesh({2, 2, 0.1}))});
    Object platform;
    platform.model = sample.model;
    platform.mesh = mesh;
    platform.materials = {sample.materials.front()};
    platform.pose.position = floor - upward * 0.05;
    stops.insert(stops.begin(), floor.z);
    const ObjectId car = project.put(platform);
    project.put(Elevator{.name = "Hoist", .objects = {car}, .stops = std::move(stops)});
    return project;
}

TEST(RandomWalker, NeverOverlapsCrossesOrSticksInTheDemoPlant)
{
    RandomWalk(demoProject(), {{-45, -30, 0}, {60, 30, 25}}, 22).run(randomWalkSteps());
}

TEST(RandomWalker, NeverOverlapsCrossesOrSticksInARealBuilding)
{
    SKIP_WITHOUT_SHARED_DATA();
    const Project sponza = withHoist(realProject("models/sponza/sponza.3ds"), {0, 0, 0.05}, {5.3, 10});

    RandomWalk(sponza, {{-15, -7, 0}, {15, 7, 10}}, 23).run(randomWalkSteps());
}

TEST(RandomWalker, NeverOverlapsCrossesOrSticksInARealHouse)
{
    SKIP_WITHOUT_SHARED_DATA();
    const Project house = withHoist(realProject("models/fzk-haus.ifc"), {-1.9, 5, 0}, {2.7});

    RandomWalk(house, {{0, 0, 0}, {12, 10, 4}}, 25).run(randomWalkSteps());
}

TEST(RandomWalker, NeverOverlapsCrossesOrSticksInARealDuplex)
{
    SKIP_WITHOUT_SHARED_DATA();

    RandomWalk(realProject("models/duplex-architecture.ifc"), {{0, -18, 0}, {9, 0, 5}}, 26).run(randomWalkSteps());
}

TEST(RealStairs, AreClimbedAndDescended)
{
    SKIP_WITHOUT_SHARED_DATA();
    const auto expectBothWays = [](std::string_view file, std::vector<Vec3> way, bool crouch) {
        const Scene scene(realProject(file));
        for (int pass = 0; pass < 2; ++pass) {
            EXPECT_TRUE(runWalk(scene, {.from = way.front(), .waypoints = way, .crouch = crouch}).reached) << file;
            std::ranges::reverse(way);
        }
    };
    expectBothWays("models/duplex-architecture.ifc", {{7.87, -12.5, 0}, {7.87, -7.5, 3.1}}, false);
    expectBothWays("models/schependomlaan-stairs.ifc", {{8.9, 14.67, 0.13}, {6.5, 14.67, 1.51}}, false);

    // This spiral passes under the gallery with 1.6 m of headroom.
    std::vector<Vec3> spiral{{6.95, 3.78, 0}};
    for (int degrees = 180; degrees <= 450; degrees += 15) {
        const double height = std::clamp(0.88 + (degrees - 270) * 0.0098, 0.0, 2.7);
        spiral.push_back(Vec3(7.5, 3.08, height) + turnAboutZ(glm::radians(1.0 * degrees)) * Vec3(0.5, 0, 0));
    }
    spiral.emplace_back(6.5, 3.58, 2.7);
    expectBothWays("models/fzk-haus.ifc", spiral, true);
}

TEST(DemoTour, GoesFromTheGateUpTheStairsAndByElevatorToTheOperatingFloor)
{
    const Scene scene(demoProject());
    for (const int storeysOnFoot : {0, 1, 3}) {
        const WalkResult walk = runWalk(scene, demoTour(storeysOnFoot));

        EXPECT_TRUE(walk.reached) << "stopped at " << walk.end.x << "," << walk.end.y << "," << walk.end.z;
        ASSERT_EQ(walk.rides.size(), 1);
        EXPECT_EQ(walk.rides[0].elevator, "U1 Elevator car");
        EXPECT_NEAR(walk.rides[0].fromHeight, 0.2 + 4 * storeysOnFoot, 1e-9);
        EXPECT_NEAR(walk.rides[0].toHeight, 16.2, 1e-9);
        double highest = 0;
        for (const Vec3& feet : walk.path) {
            highest = std::max(highest, feet.z);
            ASSERT_GT(feet.z, highest - 0.25) << "it fell";
        }
    }
}

TEST(DemoTour, NobodyFallsDownTheShaftBeforeItsCarIsInstalled)
{
    Scene scene(demoProject());
    const std::size_t car = *scene.itemOf(scene.project().table<Elevator>().begin()->objects.front());
    scene.setTime(scene.work(car).front().period.start - std::chrono::days(1));

    const WalkResult walk = runWalk(scene, {.from = {-34.1, -7, 12.2}, .waypoints = {{-39, -7, 12.2}}});

    EXPECT_FALSE(walk.reached);
    EXPECT_NEAR(walk.end.z, 12.2, 1e-3);
    EXPECT_LT(walk.end.x, -37);
}

TEST(DemoTour, EachUnitHasItsOwnElevator)
{
    const Project project = demoProject(2);

    ASSERT_EQ(project.table<Elevator>().size(), 2);
    for (const Elevator& elevator : project.table<Elevator>()) {
        EXPECT_EQ(elevator.objects.size(), 3);
    }
}

} // namespace
} // namespace gantry
