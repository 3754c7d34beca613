#include "tests/core/roam/roam_site.h"
#include "tests/support/errors.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::HasSubstr;

MATCHER_P(isAt, expected, "")
{
    *result_listener << arg.x << ", " << arg.y << ", " << arg.z;
    return glm::distance(arg, expected) < 1e-3;
}

constexpr double strideMetres = 1.4 / 60;
constexpr std::array modes{RoamMode::Walk, RoamMode::Fly};
constexpr std::array responses{Response::Slide, Response::Stop, Response::Deflect};

Vec3 startFor(RoamMode mode)
{
    return {0, 0, mode == RoamMode::Fly ? 1.5 : 0};
}

/// The most that the path ever goes against the direction `sign` in height.
double bounceOf(const std::vector<Vec3>& path, double sign)
{
    double furthest = sign * path[0].z;
    double bounce = 0;
    for (const Vec3& point : path) {
        furthest = std::max(furthest, sign * point.z);
        bounce = std::max(bounce, furthest - sign * point.z);
    }
    return bounce;
}

void expectUpAndDownAtFullSpeed(RoamSite& site, const Vec3& top)
{
    const Solids solids{Scene(site.project())};
    for (const Response response : responses) {
        for (const double speed : {1.4, 4.2, 20.0}) {
            SCOPED_TRACE(std::string(wordsFor(response)[static_cast<std::size_t>(response)]) + std::to_string(speed));
            const WalkerSettings settings{.walkMetresPerSecond = speed, .response = response};
            for (const auto& [from, to] : {std::pair(Vec3(0), top), std::pair(top, Vec3(0))}) {
                const WalkResult walk = runWalk(solids, {from, {to}, RoamMode::Walk, settings});
                EXPECT_THAT(walk.end, isAt(to));
                EXPECT_LT(bounceOf(walk.path, to.z > from.z ? 1 : -1), 1e-3);
                EXPECT_LE(walk.path.size(), top.x / speed * 60 + 3);
            }
        }
    }
}

TEST(Walker, CrossesAFloorAtWalkingPace)
{
    const WalkResult walk = RoamSite().walk({Vec3(0), {{7, 0, 0}, {7, 1.4, 0}}});

    EXPECT_TRUE(walk.reached);
    ASSERT_EQ(walk.path.size(), 6 * 60 + 1);
    EXPECT_THAT(walk.path[60], isAt(Vec3(1.4, 0, 0)));
    EXPECT_THAT(walk.path[300], isAt(Vec3(7, 0, 0)));
    EXPECT_NEAR(walk.end.z, 0, 1e-9);
}

TEST(Walker, GivesUpAWaypointAfterFiveSecondsAndGoesOnToTheNext)
{
    RoamSite site;
    site.addWall(1);

    const WalkResult blocked = site.walk({Vec3(0), {{5, 0, 0}}});
    EXPECT_FALSE(blocked.reached);
    EXPECT_THAT(blocked.end, isAt(Vec3(0.7, 0, 0)));
    EXPECT_EQ(blocked.path.size(), 1 + 30 + 300);
    EXPECT_TRUE(site.walk({Vec3(0), {{5, 0, 0}, {-2, 0, 0}}}).reached);
    EXPECT_TRUE(site.walk({Vec3(0), {{0.99, 0, 0}}}).reached);
    EXPECT_FALSE(site.walk({Vec3(0), {{-2, 0, 3}}}).reached);
}

TEST(Walker, SlidesAlongAWallOfManyPanelsWithoutCatching)
{
    RoamSite site;
    for (int panel = -2; panel < 30; ++panel) {
        site.addBox("Panel", {{1, panel * 0.5, 0}, {1.2, panel * 0.5 + 0.5, 3}});
    }
    const Solids solids{Scene(site.project())};
    for (const RoamMode mode : modes) {
        Walker walker(solids, {.flyMetresPerSecond = 1.4}, mode);
        walker.placeAt(startFor(mode));
        for (int step = 0; step < 600; ++step) {
            walker.step({{0.8, 0.6, 0}});
        }
        EXPECT_THAT(walker.position(), isAt(startFor(mode) + Vec3(0.7, 8.4, 0)));
    }
}

TEST(Walker, StopsAtTheMinimumDistance)
{
    RoamSite site;
    site.addWall(4);
    for (const RoamMode mode : modes) {
        for (const double distance : {0.3, 0.5, 1.0}) {
            const Vec3 start = startFor(mode);
            const WalkResult walk = site.walk(
                {start, {start + Vec3(8, 8, 0)}, mode, {.response = Response::Stop, .minDistanceMetres = distance}});
            EXPECT_THAT(walk.end, isAt(start + Vec3(4 - distance, 4 - distance, 0)));
        }
    }
}

TEST(Walker, StopsAtTheMinimumDistanceWhileRisingWithoutGravity)
{
    RoamSite site;
    site.addWall(4);
    const WalkerSettings settings{.response = Response::Stop, .minDistanceMetres = 1, .gravity = false};

    EXPECT_NEAR(site.walk({.waypoints = {{8, 0, 0.5}}, .settings = settings}).end.x, 3, 1e-3);
}

TEST(Walker, DeflectsClockwiseByWholeSteps)
{
    RoamSite site;
    site.addWall(1);
    const Solids solids{Scene(site.project())};
    for (const RoamMode mode : modes) {
        for (const auto& [stepDegrees, turnDegrees] : {std::pair(15.0, 90.0), std::pair(40.0, 120.0)}) {
            Walker walker(solids, {.response = Response::Deflect, .deflectStepRadians = glm::radians(stepDegrees)},
                          mode);
            const Vec3 start = startFor(mode) + Vec3(0.7, 0, 0);
            walker.placeAt(start);
            walker.step({{1, 0, 0}});
            EXPECT_THAT((walker.position() - start) / walker.speed() * 60.0,
                        isAt(turnAboutZ(glm::radians(-turnDegrees)) * Vec3(1, 0, 0)));
        }
    }
}

TEST(Walker, DeflectsRoundAColumnThatStopsTheOtherResponses)
{
    RoamSite site;
    site.addBox("Column", {{3, -1, 0}, {4, 1, 3}});
    for (const RoamMode mode : modes) {
        for (const Response response : responses) {
            for (const double distance : {0.3, 0.6}) {
                const WalkResult walk = site.walk({startFor(mode),
                                                   {startFor(mode) + Vec3(8, 0, 0)},
                                                   mode,
                                                   {.response = response, .minDistanceMetres = distance}});
                EXPECT_EQ(walk.reached, response == Response::Deflect);
                EXPECT_LT(std::ranges::max(walk.path, {}, &Vec3::y).y, 1e-3);
            }
        }
    }
}

TEST(Walker, StepsUpThirtyCentimetresAndNoMore)
{
    for (const double height : {0.02, 0.15, 0.3, 0.31, 0.4, 0.7}) {
        for (const double y : {0.0, 9.0}) {
            RoamSite site;
            site.addBox("Plinth", {{2, -20, 0}, {8, 20, height}});
            const WalkResult walk = site.walk({Vec3(0), {{5, y, height}}});
            EXPECT_EQ(walk.reached, height <= 0.3) << height;
            EXPECT_NEAR(std::ranges::max(walk.path, {}, &Vec3::z).z, height <= 0.3 ? height : 0, 1e-3) << height;
        }
    }
}

TEST(Walker, ClimbsAndDescendsStairsWithoutBouncing)
{
    for (const auto& [rise, going] :
         {std::pair(0.15, 0.35), std::pair(0.18, 0.28), std::pair(0.22, 0.2), std::pair(0.3, 0.3)}) {
        for (const bool open : {false, true}) {
            SCOPED_TRACE(std::to_string(rise) + (open ? " open" : " solid"));
            RoamSite site;
            site.addStairs({1, 0, 0}, 12, rise, going, open);
            expectUpAndDownAtFullSpeed(site, {2 + 12 * going, 0, 12 * rise});
        }
    }
}

TEST(Walker, ClimbsStairsWhileRubbingAlongTheirWall)
{
    RoamSite site;
    site.addStairs({1, 0, 0}, 12, 0.18, 0.28, false);
    site.addBox("Wall", {{-5, 0.6, 0}, {9, 0.8, 6}});

    EXPECT_THAT(site.walk({Vec3(0), {{6, 3, 2.16}}}).end.z, testing::DoubleNear(2.16, 1e-3));
}

TEST(Walker, ClimbsAndDescendsASpiralStair)
{
    RoamSite site;
    site.addSpiral(Vec3(0), 27);
    std::vector<Vec3> way{{0.8, -1, 0}};
    for (int step = 0; step < 27; ++step) {
        way.push_back(turnAboutZ(glm::radians(20.0 * step)) * Vec3(0.8, 0, 0.2 * step + 0.2));
    }
    for (const double sign : {1.0, -1.0}) {
        const WalkResult walk = site.walk({way.front(), way});
        EXPECT_THAT(walk.end, isAt(way.back()));
        EXPECT_LT(bounceOf(walk.path, sign), 1e-3);
        EXPECT_LT(walk.path.size(), 8.5 / strideMetres + 27);
        std::ranges::reverse(way);
    }
}

TEST(Walker, ClimbsAndDescendsRampsButNotSteepSlopes)
{
    for (const double degrees : {5.0, 30.0, 45.0, 60.0, 80.0}) {
        SCOPED_TRACE(degrees);
        const double height = 3 * std::tan(glm::radians(degrees));
        RoamSite site;
        site.addSheet({1, -9, 0}, {4, -9, height}, {4, 9, height}, {1, 9, 0});
        site.addBox("Landing", {{4, -9, 0}, {8, 9, height}});
        if (degrees < 50) {
            expectUpAndDownAtFullSpeed(site, {6, 0, height});
        } else {
            EXPECT_LT(std::ranges::max(site.walk({Vec3(0), {{6, 3, height}}}).path, {}, &Vec3::z).z, 1e-3);
            EXPECT_TRUE(site.walk({{6, 0, height}, {Vec3(0)}}).reached);
        }
    }
}

TEST(Walker, KeepsNoMinimumDistanceFromTheRampThatItClimbs)
{
    RoamSite site;
    site.addSheet({1, -2, 0}, {4, -2, 1.7}, {4, 2, 1.7}, {1, 2, 0});
    site.addBox("Landing", {{4, -2, 0}, {8, 2, 1.7}});

    EXPECT_TRUE(
        site.walk({.waypoints = {{6, 0, 1.7}}, .settings = {.response = Response::Stop, .minDistanceMetres = 1}})
            .reached);
}

TEST(Walker, DoesNotClimbALadder)
{
    RoamSite site;
    for (int rung = 1; rung < 12; ++rung) {
        site.addBox("Rung", {{2, -1, rung * 0.25 - 0.03}, {2.03, 1, rung * 0.25}});
    }
    EXPECT_LT(std::ranges::max(site.walk({Vec3(0), {{5, 0, 0}}}).path, {}, &Vec3::z).z, 0.3);
}

TEST(Walker, PassesADoorwayOnlyIfItFits)
{
    const auto passes = [](double width, double height, double threshold, double y) {
        RoamSite site;
        site.addBox("Left", {{2, width / 2, 0}, {2.3, 20, 3}});
        site.addBox("Right", {{2, -20, 0}, {2.3, -width / 2, 3}});
        site.addBox("Lintel", {{2, -1, height}, {2.3, 1, 3}});
        site.addBox("Threshold", {{2, -1, -0.1}, {2.3, 1, threshold}});
        site.addBox("Leaf", {{2.1, -1, 0}, {2.15, 1, height}}).with("role", "door");
        site.addBox("Room", {{-5, -5, 0}, {5, 5, 3}}).with("role", "zone");
        return site.walk({{0, y, 0}, {{5, 0, 0}}}).reached;
    };
    EXPECT_TRUE(passes(0.75, 2, 0, 0));
    EXPECT_TRUE(passes(0.75, 2, 0.15, 0));
    EXPECT_TRUE(passes(0.75, 2, 0.05, 0.5));
    EXPECT_FALSE(passes(0.55, 2, 0, 0));
    EXPECT_FALSE(passes(0.75, 1.75, 0, 0));
}

TEST(Walker, NeverPassesASheetFromEitherSideAtAnySpeed)
{
    RoamSite site;
    site.addSheet({0, -1e5, -1e5}, {0, 1e5, -1e5}, {0, 1e5, 1e5}, {0, -1e5, 1e5});
    const Solids solids{Scene(site.project())};
    for (const RoamMode mode : modes) {
        for (const Response response : responses) {
            for (const double side : {-1.0, 1.0}) {
                Walker walker(solids,
                              {.walkMetresPerSecond = 50,
                               .flyMetresPerSecond = 1000,
                               .runFactor = 20,
                               .response = response,
                               .minDistanceMetres = 0.01},
                              mode);
                walker.placeAt(startFor(mode) + Vec3(side * 3, 0, 0));
                for (const double seconds : {0.001, 0.016, 0.1, 3600.0}) {
                    walker.advance({{-side, 0.01, 0}, true}, seconds);
                    ASSERT_GT(walker.position().x * side, 0.009);
                }
            }
        }
    }
}

TEST(Walker, BacksOutOfAWedge)
{
    for (const RoamMode mode : modes) {
        for (const double mouth : {0.4, 1.0, 3.0}) {
            RoamSite site;
            site.addSheet({1, mouth, 0}, {9, 0, 0}, {9, 0, 4}, {1, mouth, 4});
            site.addSheet({1, -mouth, 0}, {9, 0, 0}, {9, 0, 4}, {1, -mouth, 4});
            site.addSheet({-1, -5, 2 + mouth}, {-9, -5, 0}, {-9, 5, 0}, {-1, 5, 2 + mouth});
            const Vec3 start = startFor(mode);
            EXPECT_TRUE(site.walk({start, {start + Vec3(12, 0.1, 0), start}, mode}).reached);
            EXPECT_TRUE(site.walk({start, {start - Vec3(12, 0.1, 0), start}, mode}).reached);
        }
    }
}

TEST(Walker, WalksOutAlongASteepTroughThatItFellInto)
{
    RoamSite site;
    site.addSheet({-3, 0, 0.2}, {3, 0, 1}, {3, 1, 4}, {-3, 1, 3.2});
    site.addSheet({-3, 0, 0.2}, {3, 0, 1}, {3, -1, 4}, {-3, -1, 3.2});

    EXPECT_TRUE(site.walk({{0, 0.3, 5}, {{6, 0, 0}}}).reached);
    EXPECT_TRUE(site.walk({{0, 0.3, 5}, {{-6, 0, 0}}}).reached);
}

TEST(Walker, FallsUnderGravity)
{
    const WalkResult walk = RoamSite().walk({{0, 0, 19.62}, {Vec3(0)}});

    EXPECT_THAT(walk.end, isAt(Vec3(0)));
    EXPECT_NEAR(static_cast<double>(walk.path.size()), 2 * 60, 2);
}

TEST(Walker, ReturnsToItsLastFootingAfterFallingOffTheModel)
{
    const Solids solids{Scene(RoamSite().project())};
    Walker walker(solids);
    walker.placeAt({19, 0, 0});
    while (!walker.isFalling()) {
        walker.step({{1, 0, 0}});
    }
    for (int step = 0; step < 120; ++step) {
        walker.step({});
    }
    EXPECT_TRUE(walker.isAtRest());
    EXPECT_LT(glm::distance(walker.position(), Vec3(20, 0, 0)), strideMetres);
}

TEST(Walker, KeepsItsHeightInAModelWithNoGround)
{
    SiteBuilder site;
    site.addBox("Wall", {{3, -9, 0}, {3.2, 9, 3}});

    EXPECT_THAT(runWalk(Solids(Scene(site.project())), {Vec3(0), {{5, 0, 0}}}).end, isAt(Vec3(2.7, 0, 0)));
    EXPECT_TRUE(runWalk(Solids(), {Vec3(0), {{5, 0, 0}}}).reached);
}

TEST(Walker, StartsAtTheNearestFreePlace)
{
    RoamSite site;
    site.addWall(2);
    const auto startOf = [&](const Vec3& from, RoamMode mode) { return site.walk({from, {from}, mode}).path[0]; };

    EXPECT_THAT(startOf({1.9, 0, 0}, RoamMode::Walk), isAt(Vec3(1.7, 0, 0)));
    EXPECT_THAT(startOf({2.05, 0, 0}, RoamMode::Walk), isAt(Vec3(1.7, 0, 0)));
    EXPECT_THAT(startOf({2.15, 0, 1}, RoamMode::Fly), isAt(Vec3(2.5, 0, 1)));
    EXPECT_THAT(startOf({0, 0, -0.4}, RoamMode::Walk), isAt(Vec3(0)));
    EXPECT_THAT(startOf(Vec3(0), RoamMode::Fly), isAt(Vec3(0, 0, 0.3)));
}

TEST(Walker, IsMovedOutOfASolidThatBuriesItButNotOutOfARoom)
{
    RoamSite site;
    site.addBox("Mass concrete", {{0, -9, 0}, {9, 9, 9}});
    Mesh hollow = boxMesh(Vec3(6));
    const Mesh room = boxMesh(Vec3(5));
    hollow.vertices.insert(hollow.vertices.end(), room.vertices.begin(), room.vertices.end());
    for (const Triangle& at : room.triangles) {
        hollow.triangles.push_back({at[2] + 8, at[1] + 8, at[0] + 8});
    }
    hollow.partEnds = {24};
    site.addMesh("Vault", hollow, {{-10, 0, 3}});
    const auto startOf = [&](const Vec3& from, RoamMode mode) { return site.walk({from, {from}, mode}).path[0]; };

    EXPECT_THAT(startOf({2, 0, 0}, RoamMode::Walk), isAt(Vec3(-0.3, 0, 0)));
    EXPECT_THAT(startOf({5, 0, 7}, RoamMode::Fly), isAt(Vec3(5, 0, 9.3)));
    EXPECT_THAT(startOf({-10, 0, 0.5}, RoamMode::Walk), isAt(Vec3(-10, 0, 0.5)));
}

TEST(Walker, IsNeverMovedOutOfASolidToBeneathTheGround)
{
    RoamSite site;
    site.addBox("Mass concrete", {{-10, -10, 0}, {10, 10, 12}}).presentFrom(day(5));
    EXPECT_THAT(site.walk({{1, 0, 0}, {{15, 0, 0}}}).end, isAt(Vec3(15, 0, 0)));

    Scene scene(site.project());
    scene.setTime(day(2));
    Solids solids(scene);
    Walker walker(solids);
    walker.placeAt({1, 0, 0});
    scene.setTime(day(9));
    solids.follow(scene);
    walker.step({});
    EXPECT_NEAR(walker.position().x, 10.3, 1e-3);
    EXPECT_NEAR(walker.position().z, 0, 1e-3);
}

TEST(Walker, MeetsOnlyWhatIsPresentOnTheDate)
{
    RoamSite site;
    site.addWall(2).presentFrom(day(5));
    site.addBox("Deck", {{-9, -1, 1.8}, {-7, 1, 2}}).presentDuring(day(1), day(3));
    Scene scene(site.project());
    scene.setTime(day(2));
    Solids solids(scene);
    EXPECT_TRUE(runWalk(solids, {Vec3(0), {{5, 0, 0}}}).reached);
    Walker walledIn(solids);
    walledIn.placeAt({2.15, 0, 0});
    Walker onDeck(solids);
    onDeck.placeAt({-8, 0, 2});

    scene.setTime(day(9));
    solids.follow(scene);
    EXPECT_FALSE(onDeck.isAtRest());
    for (int step = 0; step < 60; ++step) {
        walledIn.step({});
        onDeck.step({});
    }
    EXPECT_FALSE(runWalk(solids, {Vec3(0), {{5, 0, 0}}}).reached);
    EXPECT_THAT(walledIn.position(), isAt(Vec3(2.5, 0, 0)));
    EXPECT_THAT(onDeck.position(), isAt(Vec3(-8, 0, 0)));
}

TEST(Walker, TakesTheSamePathAtAnyFrameRate)
{
    RoamSite site;
    site.addStairs({1, 0, 0}, 12, 0.18, 0.28, true);
    const Solids solids{Scene(site.project())};
    const auto after3Seconds = [&](int framesPerSecond) {
        Walker walker(solids);
        for (int frame = 0; frame < 3 * framesPerSecond; ++frame) {
            walker.advance({{1, 0.05, 0}}, 1.0 / framesPerSecond);
        }
        return walker.position();
    };
    EXPECT_GT(after3Seconds(60).z, 2);
    EXPECT_EQ(after3Seconds(7), after3Seconds(60));
    EXPECT_EQ(after3Seconds(144), after3Seconds(60));
}

TEST(Walker, EasesItsEyeOverAStepAndKeepsItWhenTakingOff)
{
    RoamSite site;
    site.addBox("Step", {{1, -9, 0}, {9, 9, 0.3}});
    const Solids solids{Scene(site.project())};
    Walker walker(solids);
    walker.placeEyeAt({0, 0, 1.65});
    for (int step = 0; step < 120; ++step) {
        const double before = walker.eye().z;
        walker.step({{step < 100 ? 1 : 0, 0, 0}});
        ASSERT_LT(walker.eye().z - before, 0.03);
    }
    const Vec3 eye(100 * strideMetres, 0, 1.95);
    EXPECT_THAT(walker.eye(), isAt(eye));
    walker.setMode(RoamMode::Fly);
    EXPECT_THAT(walker.position(), isAt(eye));
}

TEST(Walker, RefusesAbsurdInputByName)
{
    const double nan = std::nan("");
    const auto errorOf = [](const WalkScript& script) { return errorFrom([&] { runWalk(Solids(), script); }); };
    const auto errorWith = [&](const WalkerSettings& settings) {
        return errorOf({Vec3(0), {Vec3(1)}, RoamMode::Walk, settings});
    };
    EXPECT_EQ(errorWith({.minDistanceMetres = -1}), "the minimum distance is -1, and must be from 0.001 to 100 m");
    EXPECT_THAT(errorWith({.deflectStepRadians = 0}), HasSubstr("deflection step is 0"));
    EXPECT_THAT(errorWith({.widthMetres = nan}), HasSubstr("width"));
    EXPECT_THAT(errorWith({.heightMetres = 0.2}), HasSubstr("height"));
    EXPECT_THAT(errorWith({.walkMetresPerSecond = HUGE_VAL}), HasSubstr("walking speed"));
    EXPECT_THAT(errorOf({Vec3(nan), {Vec3(1)}}), HasSubstr("start"));
    EXPECT_THAT(errorOf({Vec3(0), {Vec3(1), Vec3(1e300)}}), HasSubstr("waypoint 2"));
    EXPECT_THAT(errorOf({Vec3(0), {}}), HasSubstr("at least one waypoint"));
    EXPECT_THAT(errorOf({Vec3(0), {{4.5e6, 0, 0}}}), HasSubstr("limit is 20 km"));

    const Solids solids{Scene(RoamSite().project())};
    Walker walker(solids);
    walker.advance({{1, 0, 0}}, nan);
    walker.advance({{1, 0, 0}}, -5);
    walker.step({Vec3(nan)});
    walker.step({Vec3(HUGE_VAL)});
    EXPECT_THAT(walker.position(), isAt(Vec3(0)));
    EXPECT_THAT(errorFrom([&] { walker.placeAt(Vec3(nan)); }), HasSubstr("cannot stand at"));
}

} // namespace
} // namespace gantry
