#include "core/project/object_edits.h"
#include "core/project/route_keys.h"
#include "core/scene/route_edits.h"
#include "core/scene/route_motion.h"
#include "core/scene/simple_routes.h"
#include "core/scene/solids.h"
#include "core/schedule/task_removal.h"
#include "tests/support/dice.h"
#include "tests/support/errors.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

MATCHER_P(isAt, expected, "")
{
    *result_listener << "which is " << arg.x << ", " << arg.y << ", " << arg.z;
    return glm::distance(arg, expected) < 1e-6;
}

/// A beam, 4 m along X about (10, 0, 0.5), assembled on days 1 to 5 and lifted on days 10 to 20.
class Routes : public testing::Test {
protected:
    RouteId save(std::vector<RouteKey> keys, TaskId task = {})
    {
        return saveRoute(project, {.task = task ? task : lift, .objects = {beam}, .keys = std::move(keys)});
    }

    Box beamAt(SiteTime time) const
    {
        Scene scene(project);
        scene.setTime(time);
        return scene.items()[scene.itemOf(beam).value()].bounds;
    }

    std::vector<Vec3> offsetsOf(const SimpleRoute& wanted, CraneId crane = {}) const
    {
        std::vector<Vec3> offsets;
        for (const RouteKey& key :
             simpleRouteKeys(project, {.task = lift, .objects = {beam}, .crane = crane}, wanted)) {
            offsets.push_back(key.offset);
        }
        return offsets;
    }

    SiteBuilder site;
    Project& project = site.project();
    const ObjectId beam = site.addBox("Beam", {{8, -0.5, 0}, {12, 0.5, 1}}).builtDuring(day(1), day(5)).id();
    const TaskId lift = site.addTask("L", "Lift", day(10), day(20));
};

TEST_F(Routes, ALoadWaitsAtItsRoutesStartAndStaysAtItsEnd)
{
    save({{0, {-20, 0, 0}}, {0.5, {-20, 0, 8}}, {1, {0, 2, 0}}});

    EXPECT_THAT(beamAt(day(2)).centre(), isAt(Vec3(-10, 0, 0.5)));
    EXPECT_THAT(beamAt(day(12) + 12h).centre(), isAt(Vec3(-10, 0, 4.5)));
    EXPECT_THAT(beamAt(day(15)).centre(), isAt(Vec3(-10, 0, 8.5)));
    EXPECT_THAT(beamAt(endOfTime).centre(), isAt(Vec3(10, 2, 0.5)));
}

TEST_F(Routes, AnglesTurnAboutTheCentreByRollThenPitchThenYaw)
{
    const Pose shift = shiftOf({.yawDegrees = 90, .pitchDegrees = 90, .rollDegrees = 90}, {10, 0, 0});

    // Y goes to Z, to X, and to Y. X stays, goes to -Z, and stays.
    EXPECT_THAT(shift.toWorld({10, 1, 0}), isAt(Vec3(10, 1, 0)));
    EXPECT_THAT(shift.toWorld({11, 0, 0}), isAt(Vec3(10, 0, -1)));
}

TEST_F(Routes, AFewHoursOfATaskFollowItWhenItSlips)
{
    Route route{.task = lift, .objects = {beam}, .keys = {{0, {0, 0, 4}}, {1}}};
    setRouteHours(project, route, day(11), day(11) + 4h);
    const RouteId id = saveRoute(project, route);
    Task task = project.at(lift);
    task.start += 48h;
    task.finish += 48h;
    project.put(task);

    EXPECT_EQ(periodOf(project, project.at(id)), (Period{day(13), day(13) + 4h}));
    EXPECT_THAT(beamAt(day(13) + 1h).centre(), isAt(Vec3(10, 0, 3.5)));
    EXPECT_THAT(errorFrom([&] { setRouteHours(project, route, day(11), {}); }), HasSubstr("outside the task"));
    EXPECT_THAT(errorFrom([&] { setRouteHours(project, route, day(14), day(13)); }), HasSubstr("end after it starts"));
}

TEST_F(Routes, WhatIsSolidFollowsRoutesAndOverrides)
{
    save({{0, {0, 0, 10}}, {1}});
    Scene scene(project);
    Solids solids;
    const auto top = [&] {
        solids.follow(scene);
        return solids.nearestHit({10, 0, 50}, {10, 0, -1}).value().point.z;
    };
    scene.setTime(day(15));
    EXPECT_NEAR(top(), 6, 1e-6);
    scene.setOverride(std::vector{beam}, {{0, 0, 2}});
    EXPECT_NEAR(top(), 8, 1e-6);
    scene.clearOverrides();
    project.table<Route>().removeIf([](const Route&) { return true; });
    scene.setProject(project);
    EXPECT_NEAR(top(), 1, 1e-6);
}

TEST_F(Routes, ANewRouteReplacesOneOfItsOwnTaskAndIsRefusedBesideAnothers)
{
    const RouteId first = save({{0, {0, 0, 1}}, {1}});
    EXPECT_EQ(save({{0, {0, 0, 2}}, {1}}), first);
    EXPECT_EQ(project.table<Route>().size(), 1U);

    const TaskId haul = site.addTask("H", "Haul", day(19), day(22));
    EXPECT_THAT(errorFrom([&] { save({{0}, {1}}, haul); }), HasSubstr("'Beam' is already on a route of task L"));
}

TEST_F(Routes, AJumpBetweenRoutesAndALoadThatIsNotThereAreWarnedOf)
{
    EXPECT_THAT(routeWarnings(project, save({{0, {0, 0, 3}}, {1}})), IsEmpty());
    EXPECT_THAT(routeWarnings(project, save({{0, {9, 0, 0}}, {1}}, site.addTask("H", "Haul", day(-3), day(0)))),
                ElementsAre(HasSubstr("not on site"), HasSubstr("jumps 3.000 m")));
}

TEST_F(Routes, KeysThatMakeNoSenseAreRefusedByNumber)
{
    const double nan = std::numeric_limits<double>::quiet_NaN();
    EXPECT_THAT(errorFrom([&] { save({{0}, {0.6}, {0.6}}); }), HasSubstr("key 3: the keys are out of order"));
    EXPECT_THAT(errorFrom([&] { save({{0}, {1, {nan, 0, 0}}}); }), HasSubstr("key 2"));
    EXPECT_THAT(errorFrom([&] { save({{nan}, {1}}); }), HasSubstr("key 1"));
    EXPECT_THAT(errorFrom([&] { save({{0}}); }), HasSubstr("at least two keys"));
    EXPECT_THAT(errorFrom([&] { save({{0}, {1}}, site.addTask("M", "Milestone", day(30), day(30))); }),
                HasSubstr("no time"));
    EXPECT_TRUE(project.table<Route>().empty());
}

TEST_F(Routes, ARouteGoesWithItsTaskOrItsLastObject)
{
    save({{0}, {1}});
    Project other = project;
    removeTasks(project, std::vector{lift});
    removeObjects(other, std::vector{beam});
    EXPECT_TRUE(project.table<Route>().empty());
    EXPECT_TRUE(other.table<Route>().empty());
}

TEST_F(Routes, AnEvenPaceAlwaysGivesKeysInOrder)
{
    Dice dice(6);
    for (int round = 0; round < 200; ++round) {
        std::vector<RouteKey> keys(2 + dice.below(8));
        for (RouteKey& key : keys) {
            key.offset = dice.below(3) == 0 ? Vec3(0) : dice.within(50);
        }
        paceEvenly(keys, 2);
        ASSERT_FALSE(firstKeyFault(keys));
        EXPECT_EQ(keys.back().at, 1);
    }
}

TEST_F(Routes, WithNoGroundModelledALiftStartsAtGroundLevelAndNotAtTheFootOfAPile)
{
    site.addBox("Pile", {{9.8, -0.2, -12}, {10.2, 0.2, 0}});
    EXPECT_NEAR(offsetsOf({SimpleMove::Lift}).front().z, 0, 1e-6);
}

class SimpleRoutes : public Routes {
protected:
    /// The beam lies in a yard with walls 6 m high, open to the south.
    void SetUp() override
    {
        site.addBox("Ground", {{-100, -100, -1}, {100, 100, 0}});
        site.addBox("West", {{5, -3, 0}, {6, 3, 6}});
        site.addBox("East", {{14, -3, 0}, {15, 3, 6}});
        site.addBox("North", {{5, 3, 0}, {15, 4, 6}});
        site.addBox("Later roof", {{5, -3, 30}, {15, 4, 31}}).presentFrom(day(25));
    }
};

TEST_F(SimpleRoutes, ASlideComesFromTheOpenSide)
{
    EXPECT_THAT(offsetsOf({SimpleMove::Slide}), ElementsAre(isAt(Vec3(0, -9, 0)), isAt(Vec3(0))));
}

TEST_F(SimpleRoutes, ALoweredLoadStartsAboveTheWallsRoundIt)
{
    EXPECT_THAT(offsetsOf({SimpleMove::Lower}), ElementsAre(isAt(Vec3(0, 0, 7)), isAt(Vec3(0))));
}

TEST_F(SimpleRoutes, ALiftClearsWhatStandsInTheWayOnThatDate)
{
    EXPECT_THAT(offsetsOf({SimpleMove::Lift, Vec3(-20, 0, 0)}),
                ElementsAre(isAt(Vec3(-30, 0, 0)), isAt(Vec3(-30, 0, 7)), isAt(Vec3(0, 0, 7)), isAt(Vec3(0))));
}

TEST_F(SimpleRoutes, ALiftByCraneStartsOnTheGroundWithinReachAndSwingsAboutIt)
{
    const Vec3 axis(10, 30, 0);
    const CraneId crane = project.put(Crane{.name = "T", .base = axis, .lengthMetres = 31, .leastRadiusMetres = 4});
    const Vec3 start = offsetsOf({SimpleMove::Lift}, crane).front();
    EXPECT_NEAR(start.z, 0, 1e-6);
    EXPECT_LE(glm::distance(Vec3(10, 0, 0) + start, axis), 31);

    const std::vector<Vec3> swing = offsetsOf({SimpleMove::Lift, Vec3(40, 30, 0)}, crane);
    EXPECT_GE(swing.size(), 8U);
    for (const Vec3& offset : swing) {
        EXPECT_NEAR(std::hypot(offset.x, offset.y - 30), 30, 0.02);
    }
}

TEST_F(SimpleRoutes, WhatIsDemolishedGoesTheOtherWay)
{
    project.put(Link{.object = beam, .task = lift, .kind = LinkKind::Demolish});
    EXPECT_THAT(offsetsOf({SimpleMove::Lower, {}, 5}), ElementsAre(isAt(Vec3(0)), isAt(Vec3(0, 0, 5))));
}

} // namespace
} // namespace gantry
