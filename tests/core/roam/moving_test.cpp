#include "core/roam/camera_recording.h"
#include "core/roam/camera_track.h"
#include "core/roam/chase_camera.h"
#include "core/roam/elevator_edits.h"
#include "tests/core/roam/live_site.h"
#include "tests/core/roam/roam_site.h"
#include "tests/support/dice.h"
#include "tests/support/errors.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

MATCHER_P(isAt, expected, "")
{
    *result_listener << arg.x << ", " << arg.y << ", " << arg.z;
    return glm::distance(arg, expected) < 2e-3;
}

const Vec3 east(1, 0, 0);

double lowestOf(const WalkResult& walk)
{
    return std::ranges::min(walk.path, {}, &Vec3::z).z;
}

TEST(Elevator, CarriesAWalkerToTheStopAtItsNextWaypointAndBack)
{
    for (const bool walls : {true, false}) {
        for (const Response response : {Response::Slide, Response::Stop, Response::Deflect}) {
            RoamSite site;
            site.addElevator({0, 4, 8}, walls);

            const WalkResult walk =
                site.walk({.from = {4, 0, 0},
                           .waypoints = {Vec3(0), {4, 0, 8}, {0, 0, 8}, {0, 0, 4}, {4, 0, 4}, {0, 0, 0}, {4, 0, 0}},
                           .settings = {.response = response}});

            EXPECT_THAT(walk.end, isAt(Vec3(4, 0, 0)));
            ASSERT_EQ(walk.rides.size(), 3);
            EXPECT_EQ(walk.rides[0].toHeight, 8);
            EXPECT_EQ(walk.rides[1].toHeight, 4);
            EXPECT_EQ(walk.rides[2].toHeight, 0);
        }
    }
}

TEST(Elevator, StartsAndStopsGentlyAndKeepsToItsSpeed)
{
    RoamSite site;
    site.addElevator({0, 30}, false);

    const std::vector<Vec3> path = site.walk({Vec3(0), {{0, 0, 30}}}).path;

    EXPECT_THAT(path.back(), isAt(Vec3(0, 0, 30)));
    EXPECT_NEAR(static_cast<double>(path.size()) / 60, 30 / 1.5 + 1.5, 0.2);
    for (std::size_t step = 2; step < path.size(); ++step) {
        const double speed = (path[step].z - path[step - 1].z) * 60;
        ASSERT_GE(speed, -0.01);
        ASSERT_LE(speed, 1.51);
        ASSERT_NEAR(speed, (path[step - 1].z - path[step - 2].z) * 60, 0.04) << step;
    }
}

TEST(Elevator, IsCalledAndWaitedForByAWalkerWhoFindsItAtAnotherFloor)
{
    for (const bool walls : {true, false}) {
        RoamSite site;
        site.addElevator({0, 4, 16}, walls);

        const WalkResult walk = site.walk({{4, 0, 16}, {{0, 0, 16}, {4, 0, 4}}});

        EXPECT_TRUE(walk.reached);
        EXPECT_NEAR(lowestOf(walk), 4, 0.01);
        ASSERT_EQ(walk.rides.size(), 1);
        EXPECT_EQ(walk.rides[0].fromHeight, 16);
    }
}

TEST(Elevator, IsThereForAWalkThatStartsInItsShaft)
{
    RoamSite site;
    site.addElevator({0, 4, 8}, true);

    const WalkResult walk = site.walk({{0, 0, 8}, {{4, 0, 8}}});

    EXPECT_TRUE(walk.reached);
    EXPECT_NEAR(lowestOf(walk), 8, 0.01);
}

TEST(Elevator, MayBeModelledAtItsTopStop)
{
    RoamSite site;
    site.addBox("Deck", {{1.02, -3, 4.8}, {6, 3, 5}});
    const ObjectId car = site.addBox("Car", {{-1, -1, 4.9}, {1, 1, 5}}).id();
    site.project().put(Elevator{.name = "Hoist", .objects = {car}, .stops = {5, 0}});

    EXPECT_THAT(site.walk({{4, 0, 5}, {{0, 0, 5}, {-4, 0, 0}}}).end, isAt(Vec3(-4, 0, 0)));
}

TEST(Elevator, KeepsARiderOnACarWithNoWallsUntilThereIsALanding)
{
    RoamSite builder;
    builder.addElevator({0, 6}, false);
    LiveSite site(builder.project());
    site.walker.placeAt({0.95, 0, 0});
    site.elevators.send(0, 1);

    site.steps(600, {.direction = {-1, 0.2, 0}, .run = true});
    EXPECT_THAT(site.walker.position(), isAt(Vec3(-0.7, 0.7, 6)));

    site.steps(180, {east});
    EXPECT_THAT(site.walker.position(), isAt(Vec3(3.5, 0.7, 6)));
}

TEST(Elevator, ThatIsRoundCanBeLeftByANarrowGangway)
{
    RoamSite site;
    Elevator elevator{.name = "Hoist", .stops = {0, 4}};
    for (int plank = 0; plank < 12; ++plank) {
        const Pose pose{{0, 0, -0.05}, turnAboutZ(glm::radians(15.0 * plank))};
        elevator.objects.push_back(site.addMesh("Plank", boxMesh({2, 0.26, 0.1}), pose).id());
    }
    site.project().put(std::move(elevator));
    site.addBox("Gangway", {{1.02, -0.5, 3.8}, {6, 0.5, 4}});

    EXPECT_THAT(site.walk({Vec3(0), {{4, 0, 4}}}).end, isAt(Vec3(4, 0, 4)));
    EXPECT_NEAR(site.walk({Vec3(0), {{0, 4, 4}}}).end.z, 4, 1e-3);
}

TEST(Elevator, DoesNotComeDownOnSomeoneInItsShaft)
{
    RoamSite builder;
    builder.addElevator({0, 6}, true);
    LiveSite site(builder.project());
    site.elevators.bringCarTo({0, 0, 6});
    site.walker.placeAt(Vec3(0));

    site.elevators.send(0, 0);
    site.steps(600);
    EXPECT_EQ(site.elevators.car(0).floorHeight(), 6);
    EXPECT_EQ(site.elevators.carAtHand(site.walker)->hitch, Hitch::InShaft);

    site.steps(90, {east});
    site.steps(600);
    EXPECT_EQ(site.elevators.car(0).floorHeight(), 0);
    EXPECT_NEAR(site.walker.position().z, 0, 1e-3);
}

TEST(Elevator, TurnsBackSoonerThanCrushItsRiderAgainstASlab)
{
    RoamSite site;
    site.addElevator({0, 6}, false);
    site.addBox("Uncut slab", {{-5, -5, 3}, {5, 5, 3.2}});

    const WalkResult walk = site.walk({Vec3(0), {{0, 0, 6}}});

    EXPECT_THAT(walk.end, isAt(Vec3(0)));
    EXPECT_LE(std::ranges::max(walk.path, {}, &Vec3::z).z, 1.201);
    ASSERT_EQ(walk.rides.size(), 1);
    EXPECT_EQ(walk.rides[0].toHeight, 0);
}

TEST(Elevator, ThatIsAbsentLeavesItsShaftFencedOnlyWhereThereIsADrop)
{
    RoamSite site;
    site.addElevator({0, 4}, false).presentFrom(day(5));
    Scene scene(site.project());
    scene.setTime(day(1));

    EXPECT_THAT(runWalk(scene, {{4, 0, 4}, {{0, 0, 4}}}).end, isAt(Vec3(1.3, 0, 4)));
    EXPECT_TRUE(runWalk(scene, {{4, 0, 0}, {{-4, 0, 0}}}).reached);
    EXPECT_FALSE(runWalk(scene, {{4, 0, 0}, {Vec3(0), {0, 0, 4}}}).reached);
}

TEST(Elevator, ThatTheDateTakesAwayLeavesItsRiderOnTheLanding)
{
    RoamSite builder;
    builder.addElevator({0, 4, 12}, false).presentFrom(day(5));
    LiveSite site(builder.project());
    site.walker.placeAt({3, 0, 12});
    site.steps(900, {-east});
    ASSERT_THAT(site.walker.position(), isAt(Vec3(-0.7, 0, 12)));
    site.elevators.send(0, 1);
    site.steps(200);

    site.setTime(day(1));
    site.steps(120);

    EXPECT_NEAR(site.walker.position().z, 12, 1e-3);
    EXPECT_EQ(site.elevators.car(0).floorHeight(), 0);
}

TEST(Elevator, ThatTheDateTakesAwayFindsALandingForOneWhoStartedInIt)
{
    RoamSite builder;
    builder.addElevator({0, 4, 12}, true).presentFrom(day(5));
    LiveSite site(builder.project());
    site.elevators.bringCarTo({0, 0, 12});
    site.walker.placeAt({0, 0, 12});

    site.setTime(day(1));
    site.steps(120);

    EXPECT_THAT(site.walker.position(), isAt(Vec3(1.9, 0, 12)));
}

TEST(Elevator, ReachesEveryStopAtEverySpeedThoughSentElsewhereOnTheWay)
{
    RoamSite site;
    site.addElevator({0, 0.5, 7.77, 90}, false);
    Dice dice(31);
    for (int trial = 0; trial < 100; ++trial) {
        Elevator record = *site.project().table<Elevator>().begin();
        record.metresPerSecond = dice.between(0.5, 20);
        ElevatorCar car(site.project(), record);
        car.sendTo(dice.below(4));
        for (std::size_t step = dice.below(400); step > 0; --step) {
            car.advance(Walker::stepSeconds);
        }
        car.sendTo(dice.below(4));
        const double goal = car.stops()[car.goal()];
        for (int step = 0; step < 60 * 200 && !car.isResting(); ++step) {
            car.advance(Walker::stepSeconds);
        }
        ASSERT_TRUE(car.isResting()) << trial;
        ASSERT_EQ(car.floorHeight(), goal) << trial;
    }
}

TEST(ElevatorEdits, RefuseWhatCouldNotRunAndGuessTheStops)
{
    RoamSite site;
    site.addElevator({0, 4, 8}, true);
    const ObjectId spare = site.addBox("Spare", {{8, 8, 0}, {9, 9, 2}}).id();
    const Project& project = site.project();
    const Elevator& hoist = elevatorNamed(project, " hOIST");
    const auto errorOf = [&](const Elevator& elevator) {
        return errorFrom([&] { saveElevatorChange(project, elevator); });
    };

    EXPECT_EQ(saveElevatorChange(project, {.objects = {spare}, .stops = {2, 5}}).summary(), "Add elevator Elevator 1");
    EXPECT_THAT(errorOf({.objects = {spare}, .stops = {2}}), HasSubstr("from 2 to 200 stops"));
    EXPECT_THAT(errorOf({.objects = {spare}, .stops = {2, 5, 2}}), HasSubstr("stops at 2 and 2 m"));
    EXPECT_THAT(errorOf({.objects = {spare}, .stops = {2, std::nan("")}}), HasSubstr("must be a height"));
    EXPECT_THAT(errorOf({.objects = {spare}, .stops = {2, 4000}}), HasSubstr("limit is 2000 m"));
    EXPECT_THAT(errorOf({.objects = {spare}, .stops = {2, 5}, .metresPerSecond = 0}), HasSubstr("speed is 0"));
    EXPECT_THAT(errorOf({.name = "hoist", .objects = {spare}, .stops = {2, 5}}), HasSubstr("another elevator"));
    EXPECT_THAT(errorOf({.objects = hoist.objects, .stops = {0, 5}}), HasSubstr("car of 'Hoist'"));
    EXPECT_THAT(errorOf({.stops = {0, 5}}), HasSubstr("at least one object"));
    EXPECT_EQ(warningAbout(project, hoist), std::nullopt);
    EXPECT_THAT(*warningAbout(project, {.objects = hoist.objects, .stops = {4, 0}}), HasSubstr("seems to be 0 m"));
    EXPECT_THAT(likelyStops(Solids(Scene(project)), project, hoist.objects), ElementsAre(0, 4, 8));
}

TEST(MovingGround, CarriesAndTurnsAWalkerAsTheDatePlays)
{
    RoamSite builder;
    const ObjectId deck = builder.addBox("Deck", {{-3, -3, 0}, {3, 3, 0.2}}).id();
    builder.project().put(Route{.task = builder.addTask("A", "Lift", day(1), day(2)),
                                .objects = {deck},
                                .keys = {{}, {.at = 1, .offset = {10, 0, 6}, .yawDegrees = 90}}});
    for (const int minutesAFrame : {2, 60, 24 * 60}) {
        LiveSite site(builder.project());
        site.setTime(day(1));
        site.walker.placeAt({2, 0, 0.2});
        for (SiteTime time = day(1); time <= day(2); time += std::chrono::minutes(minutesAFrame)) {
            site.setTime(time);
            site.steps(1);
            ASSERT_FALSE(site.walker.isFalling());
        }
        EXPECT_THAT(site.walker.position(), isAt(Vec3(10, 2, 6.2)));
        EXPECT_NEAR(site.walker.turnedRadians(), glm::radians(90.0), 1e-6);
    }
}

TEST(MovingGround, NeverCarriesAWalkerThroughAWall)
{
    RoamSite builder;
    const std::array deck{builder.addBox("Deck", {{-3, -3, 0}, {3, 3, 0.2}}).id()};
    builder.addSheet({5, -9, 0.3}, {5, 9, 0.3}, {5, 9, 9}, {5, -9, 9});
    for (const double metresAFrame : {0.02, 0.7, 2.4}) {
        LiveSite site(builder.project());
        site.walker.placeAt({0, 0, 0.2});
        for (int frame = 1; frame * metresAFrame < 12; ++frame) {
            site.shift(deck, {east * (frame * metresAFrame)});
            site.steps(1);
            ASSERT_LT(site.walker.position().x, 4.701);
        }
    }
}

TEST(Mover, PushesAWalkerAheadOfItHoweverThinAndFast)
{
    RoamSite builder;
    const std::array pane{builder.addBox("Pane", {{-2.01, -9, 0}, {-2, 9, 3}}).id()};
    for (const double metresAFrame : {0.02, 0.5, 2.0}) {
        for (const RoamMode mode : {RoamMode::Walk, RoamMode::Fly}) {
            LiveSite site(builder.project());
            site.walker.setMode(mode);
            for (int frame = 1; frame * metresAFrame < 10.001; ++frame) {
                site.shift(pane, {east * (frame * metresAFrame)});
                site.steps(1);
            }
            EXPECT_NEAR(site.walker.position().x, 8.3, 2e-3) << metresAFrame;
        }
    }
}

TEST(Mover, NeverPushesAWalkerThroughAWall)
{
    RoamSite builder;
    const std::array load{builder.addBox("Load", {{-6, -4, 0}, {-2, 4, 2.9}}).id()};
    builder.addSheet({2, -20, 0}, {2, 20, 0}, {2, 20, 9}, {2, -20, 9});
    builder.addSheet({-20, -20, 3}, {2, -20, 3}, {2, 20, 3}, {-20, 20, 3});
    LiveSite site(builder.project());
    FreePlaceFinder finder;
    for (int frame = 1; frame <= 80; ++frame) {
        site.shift(load, {east * (frame * 0.05)});
        site.steps(1);
        ASSERT_LT(site.walker.position().x, 1.701);
        ASSERT_NEAR(site.walker.position().z, 0, 1e-3);
        ASSERT_EQ(finder.nearest(site.walker.hull(), site.walker.position()), site.walker.position());
    }
}

TEST(Mover, TumblingAtRandomNeverLeavesAWalkerInASolidOrOutOfItsRoom)
{
    RoamSite builder;
    Dice dice(33);
    const Box room{{-4, -4, -0.01}, {4, 4, 5}};
    for (const auto& [a, b] : {std::pair(0, 1), std::pair(1, 3), std::pair(3, 2), std::pair(2, 0)}) {
        builder.addSheet(room.corner(a), room.corner(b), room.corner(b + 4), room.corner(a + 4));
    }
    builder.addSheet(room.corner(4), room.corner(5), room.corner(7), room.corner(6));
    std::vector<ObjectId> loads;
    loads.reserve(5);
    for (int index = 0; index < 5; ++index) {
        loads.push_back(builder.addMesh("Load", boxMesh(dice.pointIn({Vec3(0.02), {4, 3, 1}}))).id());
    }
    LiveSite site(builder.project());
    site.walker.placeAt({3.5, 3.5, 0});
    FreePlaceFinder finder;
    int shoves = 0;
    Wish wish;
    for (int frame = 0; frame < 6000; ++frame) {
        for (std::size_t index = 0; index < loads.size(); ++index) {
            const double turn = frame * 0.004 * static_cast<double>(index + 1);
            const Vec3 place(4 * std::sin(turn), 4 * std::sin(1.3 * turn + 1), 0.8 + 1.2 * std::sin(0.7 * turn));
            site.shift({&loads[index], 1}, {place, glm::angleAxis(turn, glm::normalize(Vec3(index % 2, 0, 1)))});
        }
        const Vec3 before = site.walker.position();
        site.walker.followSolids();
        shoves += site.walker.position() != before ? 1 : 0;
        wish = frame % 50 == 0 ? Wish{dice.direction(), false, dice.below(3) == 0} : wish;
        site.steps(1, wish);

        const Vec3 feet = site.walker.position();
        ASSERT_TRUE(room.overlaps({feet, feet})) << frame;
        ASSERT_EQ(finder.nearest(site.walker.hull(), feet), feet) << frame;
    }
    EXPECT_GT(shoves, 300);
}

TEST(Crouching, FitsUnderALowRoofAndStandsUpOnlyBeyondIt)
{
    RoamSite builder;
    builder.addBox("Duct", {{1, -20, 1.2}, {3, 20, 3}});
    EXPECT_FALSE(builder.walk({Vec3(0), {{5, 0, 0}}}).reached);
    EXPECT_TRUE(builder.walk({.from = {2, 0, 0}, .waypoints = {{5, 0, 0}}, .crouch = true}).reached);

    LiveSite site(builder.project());
    site.steps(30, {.crouch = true});
    site.steps(180, {.direction = east, .crouch = true});
    EXPECT_THAT(site.walker.position(), isAt(Vec3(2.1, 0, 0)));
    site.steps(60);
    EXPECT_DOUBLE_EQ(site.walker.height(), 1.08);
    EXPECT_NEAR(site.walker.eye().z, 0.93, 1e-3);
    EXPECT_TRUE(site.walker.isAtRest());
    site.steps(200, {east});
    EXPECT_EQ(site.walker.height(), 1.8);
}

TEST(Switches, WithoutCollisionAWalkerPassesWallsAndStillClimbsStairs)
{
    RoamSite site;
    site.addWall(0.5);
    site.addStairs({1, 0, 0}, 12, 0.18, 0.28, true);

    EXPECT_THAT(site.walk({.waypoints = {{6, 0, 2.16}}, .settings = {.collides = false}}).end, isAt(Vec3(6, 0, 2.16)));
    EXPECT_TRUE(site.walk({{0, 5, 1}, {{5, 5, -3}}, RoamMode::Fly, {.collides = false}}).reached);
}

TEST(Switches, CollisionComingBackFreesAWalkerAndGravityBringsItDown)
{
    RoamSite builder;
    builder.addWall(2);
    LiveSite site(builder.project());
    site.walker.setSettings({.gravity = false});
    site.steps(30, {upward});
    site.steps(120, {east});
    EXPECT_THAT(site.walker.position(), isAt(Vec3(1.7, 0, 0.7)));

    site.walker.setSettings({.gravity = false, .collides = false});
    site.steps(20, {east});
    site.walker.setSettings({});
    site.steps(60);
    EXPECT_THAT(site.walker.position(), isAt(Vec3(2.5, 0, 0)));
}

TEST(ModelsEdge, IsFallenOffOnceAndThenKeptTo)
{
    const WalkResult walk = RoamSite().walk({{18, 0, 0}, {{30, 0, 0}}});

    int returns = 0;
    for (std::size_t step = 1; step < walk.path.size(); ++step) {
        returns += walk.path[step].z > walk.path[step - 1].z + 1 ? 1 : 0;
    }
    EXPECT_EQ(returns, 1);
    EXPECT_LT(glm::distance(walk.end, Vec3(20, 0, 0)), 0.03);
}

TEST(OpenGround, LetsAWalkerIntoAHouseThatHasNoSiteAndOutAgainOverItsFootings)
{
    SiteBuilder site;
    site.addBox("Floor", {{0, -5, -0.2}, {10, 5, 0.15}});
    site.addBox("Footing", {{-0.8, -5.8, -1.5}, {10.8, 5.8, -1.2}});
    const Scene scene(site.project());

    const WalkResult walk = runWalk(scene, {{-5, 0, 0}, {{5, 0, 0.15}, {15, 0, 0}}});
    EXPECT_THAT(walk.end, isAt(Vec3(15, 0, 0)));
    EXPECT_GT(lowestOf(walk), -1e-3);
    EXPECT_TRUE(runWalk(scene, {.from = {5, 0, 0.15}, .waypoints = {{15, 0, 0}}, .openGround = 0}).reached);
}

TEST(OpenGround, DoesNotCoverANarrowStairThatGoesDown)
{
    SiteBuilder site;
    site.addBox("Landing", {{-4, -0.5, -0.2}, {0, 0.5, 0}});
    for (int tread = 1; tread <= 10; ++tread) {
        site.addBox("Tread", {{0.28 * (tread - 1), -0.5, -2}, {0.28 * tread, 0.5, -0.18 * tread}});
    }
    site.addBox("Cellar", {{2.8, -2, -2}, {7, 2, -1.8}});

    const WalkResult walk =
        runWalk(Scene(site.project()), {.from = {-7, 0, 0}, .waypoints = {{5, 0, -1.8}}, .openGround = 0});
    EXPECT_THAT(walk.end, isAt(Vec3(5, 0, -1.8)));
}

TEST(OpenGround, BearsAWalkerWhereverItRoamsAmongThingsThatHangOverIt)
{
    SiteBuilder builder;
    builder.addBox("Landing", {{-2, -2, 1.8}, {2, 2, 2}});
    Dice dice(34);
    for (int index = 0; index < 40; ++index) {
        const Vec3 place = dice.pointIn({{3, -5, 1}, {10, 5, 2.5}});
        builder.addMesh("Beam", boxMesh(dice.pointIn({Vec3(0.1), {1.5, 1, 0.3}})), {place, dice.rotation()});
    }
    LiveSite site(builder.project());
    for (int leg = 0; leg < 300; ++leg) {
        const Wish wish{dice.direction() + (Vec3(4, 0, 0) - site.walker.position()) * 0.15, true, dice.below(2) == 0};
        for (int step = 0; step < 40; ++step) {
            site.steps(1, wish);
            ASSERT_GT(site.walker.position().z, -1e-3) << leg;
        }
    }
}

TEST(ChaseCamera, NeverHasAWallOrADoorBetweenItAndTheWalker)
{
    RoamSite builder;
    Dice dice(32);
    for (int index = 0; index < 60; ++index) {
        builder.addMesh("Block", boxMesh(dice.pointIn({Vec3(0.02), {4, 0.3, 4}})), {dice.within(7), dice.rotation()})
            .with("role", index % 2 == 0 ? "door" : "");
    }
    LiveSite site(builder.project());
    ChaseCamera camera;
    double farthest = 0;
    int drawnIn = 0;
    for (int leg = 0; leg < 200; ++leg) {
        const Vec3 sight = dice.direction();
        for (int step = 0; step < 40; ++step) {
            site.steps(1, {sight - site.walker.position() * 0.1});
            const Vec3 eye = camera.follow(site.walker, sight, Walker::stepSeconds);
            ASSERT_FALSE(site.solids.nearestHit(site.walker.eye(), eye)) << leg;
            farthest = std::max(farthest, glm::distance(eye, site.walker.eye()));
            drawnIn += glm::distance(eye, site.walker.eye()) < 2 ? 1 : 0;
        }
    }
    EXPECT_GT(farthest, 3);
    EXPECT_GT(drawnIn, 500);
}

TEST(CameraPath, KeepsFewKeysOfARecordingAndStaysOnIt)
{
    std::vector<CameraKey> recording;
    for (int frame = 0; frame <= 3000; ++frame) {
        const double seconds = frame / 60.0;
        const Quat turn = turnAboutZ(std::max(0.0, seconds - 20) / 10);
        const Vec3 eye = turn * Vec3(std::min(seconds, 10.0), 0, 1.6);
        recording.push_back({seconds, eye, eye + turn * east * sightMetres, frame < 900 ? day(1) : day(200)});
    }

    const std::vector<CameraKey> keys = thinned(recording);

    EXPECT_LT(keys.size(), 60);
    EXPECT_EQ(keys.front(), recording.front());
    EXPECT_EQ(keys.back(), recording.back());
    const CameraTrack track(CameraPath{.keys = keys});
    for (const CameraKey& key : recording) {
        const CameraKey played = track.at(key.seconds);
        ASSERT_LE(glm::distance(played.eye, key.eye), 0.02);
        ASSERT_LE(glm::distance(played.target, key.target), 0.07);
        ASSERT_TRUE(played.date == key.date || std::abs(key.seconds - 15) < 0.5) << key.seconds;
    }
}

TEST(CameraPath, OfAScriptedWalkLooksTheWayThatItGoes)
{
    const WalkResult walk = RoamSite().walk({.waypoints = {{7, 0, 0}, {7, 7, 0}}, .films = true});

    EXPECT_LT(walk.film.size(), 30);
    const CameraTrack track(CameraPath{.keys = walk.film});
    EXPECT_THAT(track.at(2).target, isAt(Vec3(2.8 + sightMetres, 0, 1.65)));
    EXPECT_THAT(track.at(10).target, isAt(Vec3(7, 7 + sightMetres, 1.65)));
}

TEST(ScriptedWalk, NamesWhatWasInTheWayAndRefusesOneThatWouldTakeDays)
{
    RoamSite site;
    const ObjectId wall = site.addWall(2).id();

    EXPECT_EQ(site.walk({Vec3(0), {{5, 0, 0}}}).obstacle, wall);
    EXPECT_EQ(site.walk({Vec3(0), {{1, 0, 0}}}).obstacle, std::nullopt);
    EXPECT_THAT(errorFrom([&] { site.walk({.waypoints = {{9000, 0, 0}}, .settings = {.walkMetresPerSecond = 0.01}}); }),
                HasSubstr("250.0 hours"));
}

} // namespace
} // namespace gantry
