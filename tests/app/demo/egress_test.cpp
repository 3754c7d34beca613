#include "core/analysis/egress/egress_findings.h"
#include "tests/app/demo/demo_project.h"
#include "tests/app/demo/demo_tour.h"
#include "tests/core/egress/following.h"
#include "tests/support/dice.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

/// Between `hub` and floors picked at random in the box, one way or the other. Returns how many had a way.
int followRandomWays(const Scene& scene, const Vec3& hub, const Box& box, int count, Dice& dice)
{
    const char* times = std::getenv("GANTRY_WAY_TIMES");
    const Solids solids(scene);
    int found = 0;
    for (int left = count * (times == nullptr ? 1 : std::stoi(times)); left > 0;) {
        const Vec3 top = dice.pointIn(box);
        const std::optional<SurfaceHit> floor = solids.nearestHit(top, {top.x, top.y, box.min.z - 1});
        if (!floor) {
            continue;
        }
        const WalkingWay way =
            --left % 2 == 0 ? findWay(solids, floor->point, hub) : findWay(solids, hub, floor->point);
        EXPECT_NE(way.outcome, WayOutcome::OutOfBudget) << flagFor(floor->point);
        if (way.outcome == WayOutcome::Found) {
            EXPECT_TRUE(canBeFollowed(scene, way)) << formatTime(std::min(scene.time(), siteTime(9999, 1, 1)));
            ++found;
        }
    }
    return found;
}

TEST(DemoEgress, TheWalkerFollowsRandomWaysOnAnyDate)
{
    Scene scene(demoProject());
    Dice dice(41);
    int found = 0;
    for (const SiteTime time : {siteTime(2028, 5, 2), siteTime(2029, 8, 1), endOfTime}) {
        scene.setTime(time);
        found += followRandomWays(scene, {-42, -58, 0}, {{-125, -20, 0}, {25, 45, 19}}, 4, dice);
    }
    EXPECT_GE(found, 6);
}

TEST(DemoEgress, TheWayToTheOperatingFloorIsShorterThanTheTourOnFoot)
{
    const Scene scene(demoProject());
    const WalkScript tour = demoTour(4);
    const std::vector<Vec3> trail = runWalk(scene, tour).path;
    double metres = 0;
    for (std::size_t step = 1; step < trail.size(); ++step) {
        metres += glm::distance(trail[step - 1], trail[step]);
    }

    const WalkingWay way = findWay(Solids(scene), tour.from, tour.waypoints.back());

    EXPECT_TRUE(canBeFollowed(scene, way));
    EXPECT_LT(way.lengthMetres, 0.95 * metres);
    EXPECT_GT(way.lengthMetres, 0.75 * metres);
}

TEST(DemoEgress, OnlyThePlantedHoardingCutsAnyoneOff)
{
    const Scene scene(demoProject());

    const EgressCheck check = checkEgress(scene, Solids(scene));

    const std::vector<Finding> found = egressFindings(scene.project(), check);
    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(found[0].aName, "U1 Work zone for pulling cables");
    EXPECT_EQ(found[0].bName, "U1 Hoarding round the auxiliary stair");
    EXPECT_THAT(found[0].periods, testing::ElementsAre(scene.project().at(found[0].task).period()));
    EXPECT_THAT(check.warnings, testing::IsEmpty());
    EXPECT_EQ(check.places.size(), 5);
}

TEST(RealEgress, TheWalkerFollowsRandomWaysOnBothFloorsOfADuplexAndRoundIt)
{
    SKIP_WITHOUT_SHARED_DATA();
    const Scene scene(realProject("models/duplex-architecture.ifc"));
    Dice dice(42);

    EXPECT_TRUE(canBeFollowed(scene, findWay(Solids(scene), {7.87, -7.5, 3.1}, {-4, -9, 0})));
    EXPECT_GE(followRandomWays(scene, {-4, -9, 0}, {{0, -18, 0.5}, {9, 0, 5}}, 24, dice), 10);
}

TEST(RealEgress, TheWalkerFollowsRandomWaysInAHouseWhoseSpiralTakesOnlyASmallBody)
{
    SKIP_WITHOUT_SHARED_DATA();
    const Scene scene(realProject("models/fzk-haus.ifc"));
    const Solids solids(scene);
    Dice dice(43);
    const Vec3 hall(2, 5, 0);
    const Vec3 gallery(3, 5, 2.7);

    EXPECT_GE(followRandomWays(scene, hall, {{0, 0, 0.5}, {12, 10, 2}}, 16, dice), 12);
    EXPECT_EQ(findWay(solids, hall, gallery).outcome, WayOutcome::NoWay);
    EXPECT_EQ(findWay(solids, hall, gallery, {.body = {0.45, 1.08}}).outcome, WayOutcome::Found);
}

TEST(RealEgress, TheWalkerFollowsRandomWaysInAnAtriumAndUpAFlight)
{
    SKIP_WITHOUT_SHARED_DATA();
    const Scene stairs(realProject("models/schependomlaan-stairs.ifc"));
    Dice dice(44);

    EXPECT_TRUE(canBeFollowed(stairs, findWay(Solids(stairs), {8.9, 14.67, 0.13}, {6.5, 14.67, 1.51})));
    EXPECT_GE(followRandomWays(Scene(realProject("models/sponza/sponza.3ds")), {0, 0, 0}, {{-15, -7, 0.5}, {15, 7, 2}},
                               8, dice),
              5);
}

} // namespace
} // namespace gantry
