#include "app/exchange/source_file.h"
#include "tests/app/demo/demo_project.h"
#include "tests/app/demo/demo_tour.h"
#include "tests/core/roam/random_walk.h"
#include "tests/support/files.h"
#include "tests/support/site_builder.h"

namespace gantry {
namespace {

SiteBuilder siteFrom(std::string_view file)
{
    const SourceModel model = *readSourceFile(sharedData(file), {}).model;
    SiteBuilder site;
    for (const SourceObject& object : model.objects) {
        if (object.mesh) {
            site.addMesh(object.name, *model.meshes[*object.mesh], object.pose);
        }
    }
    return site;
}

TEST(RandomWalker, NeverOverlapsCrossesOrSticksInTheDemoPlant)
{
    RandomWalk(demoProject(), {{-45, -30, 0}, {60, 30, 25}}, 22).run(randomWalkSteps());
}

TEST(RandomWalker, NeverOverlapsCrossesOrSticksInARealBuilding)
{
    SKIP_WITHOUT_SHARED_DATA();
    SiteBuilder site = siteFrom("models/sponza/sponza.3ds");
    const ObjectId hoist = site.addBox("Hoist", {{-1, -1, -0.05}, {1, 1, 0.05}}).id();
    site.project().put(Elevator{.name = "Hoist", .objects = {hoist}, .stops = {0.05, 5.3, 10}});

    RandomWalk(site.project(), {{-15, -7, 0}, {15, 7, 10}}, 23).run(randomWalkSteps());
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
