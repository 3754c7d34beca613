#include "core/analysis/planning/route_moves.h"
#include "core/analysis/planning/route_plan.h"
#include "core/analysis/rehearsal.h"
#include "core/analysis/rehearsal_findings.h"
#include "core/base/error.h"
#include "core/scene/cranes/crane_edits.h"
#include "core/scene/route_edits.h"
#include "core/scene/route_motion.h"
#include "tests/support/dice.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

#include <future>

namespace gantry {
namespace {

using enum MoveKind;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

bool tilts(const RoutePlan& plan)
{
    return std::ranges::any_of(plan.route.keys,
                               [](const RouteKey& key) { return key.pitchDegrees != 0 || key.rollDegrees != 0; });
}

/// Level ground, and a task from day 10 to day 11. All that is added is given about `place`.
class PlanRoute : public testing::Test {
protected:
    SiteBuilder::Added add(const std::string& name, const Box& box)
    {
        return site.addMesh(name, boxMesh(box.size()), place * Pose{box.centre()});
    }

    void addLoad(const Vec3& size, const Vec3& underside = Vec3(0))
    {
        add("Ground", {{-60, -60, -1}, {60, 60, 0}});
        const Vec3 half(size.x / 2, size.y / 2, 0);
        const ObjectId load =
            add("Load", {underside - half, underside + half + Vec3(0, 0, size.z)}).builtDuring(day(10), day(11)).id();
        query.route = {.task = std::ranges::find(site.project().links(), load, &Link::object)->task, .objects = {load}};
        height = size.z;
    }

    void startOnTheGround(double x, double y) { query.start = place.toWorld({x, y, height / 2}); }

    /// A slab with a hole in it, which reaches right through along the slab's thinnest side.
    void addPierced(const std::string& name, Box slab, const Box& hole)
    {
        for (int axis = 0; axis < 3; ++axis) {
            if (hole.min[axis] > slab.min[axis]) {
                Box piece = slab;
                piece.max[axis] = slab.min[axis] = hole.min[axis];
                add(name, piece);
            }
            if (hole.max[axis] < slab.max[axis]) {
                Box piece = slab;
                piece.min[axis] = slab.max[axis] = hole.max[axis];
                add(name, piece);
            }
        }
    }

    /// Walls round the inside, with a door in the west one.
    void addWalls(const Box& inside, double doorY = 0, double doorWidth = 0, double doorHeight = 0)
    {
        const Vec3 low = inside.min - Vec3(0.3, 0.3, 0);
        const Vec3 high = inside.max + Vec3(0.3, 0.3, 0);
        add("South wall", {low, {high.x, inside.min.y, high.z}});
        add("North wall", {{low.x, inside.max.y, low.z}, high});
        add("East wall", {{inside.max.x, inside.min.y, low.z}, {high.x, inside.max.y, high.z}});
        addPierced("West wall", {{low.x, inside.min.y, low.z}, {inside.min.x, inside.max.y, high.z}},
                   {{-99, doorY - doorWidth / 2, -1}, {99, doorY + doorWidth / 2, doorHeight}});
    }

    static Box roofOver(const Box& inside)
    {
        return {{inside.min.x - 0.3, inside.min.y - 0.3, inside.max.z}, inside.max + 0.3};
    }

    void addRoom(const Box& inside, double doorY, double doorWidth, double doorHeight)
    {
        addWalls(inside, doorY, doorWidth, doorHeight);
        add("Roof", roofOver(inside));
    }

    /// A 9 m vessel lies along the north leg of an L of corridors, whose west leg ends in a hatch.
    void addCorner(double width)
    {
        addLoad({1.5, 9, 1.5}, {0, 12, 0});
        const double half = width / 2;
        addRoom({{-14, -half, 0}, {half, 18, 3}}, 0, 2.2, 2.4);
        add("Core", {{-14, half, 0}, {-half, 18, 3}});
        startOnTheGround(-25, -6);
    }

    CraneId addTowerCrane(const Vec3& base, std::vector<Capacity> chart = {{40, 20}})
    {
        query.route.loadTonnes = 10;
        return query.route.crane = putCrane(site.project(), {.name = "Tower",
                                                             .base = base,
                                                             .heightMetres = 30,
                                                             .lengthMetres = 40,
                                                             .tailMetres = 10,
                                                             .widthMetres = 2,
                                                             .leastRadiusMetres = 4,
                                                             .chart = std::move(chart)});
    }

    RoutePlan planOnly(const Progress& progress = {})
    {
        const Scene scene(site.project());
        return planRoute(scene, Solids(scene), query, progress);
    }

    /// A route that is found must start where it was asked to, and pass the whole rehearsal.
    RoutePlan plan()
    {
        RoutePlan found = planOnly();
        if (found.found()) {
            Project draft = site.project();
            saveRoute(draft, found.route);
            const Scene scene(draft);
            rehearsal = rehearse(scene, Solids(scene), {.clearanceMetres = nearMissesUnder});
            for (const Finding& finding : rehearsal.findings) {
                EXPECT_EQ(finding.kind, FindingKind::Unsupported) << rehearsalSentence(finding);
            }
            const Vec3 start = query.start - installedBounds(draft, found.route.objects).centre();
            EXPECT_LT(std::min(glm::distance(found.route.keys.front().offset, start),
                               glm::distance(found.route.keys.back().offset, start)),
                      1e-5);
        }
        return found;
    }

    std::vector<std::string> blockersOf(const RoutePlan& failed)
    {
        std::vector<std::string> names;
        std::ranges::transform(failed.blockedBy, std::back_inserter(names),
                               [&](ObjectId id) { return site.project().at(id).name; });
        return names;
    }

    SiteBuilder site;
    Pose place;
    PlanQuery query;
    double height = 0;
    std::optional<double> nearMissesUnder;
    Rehearsal rehearsal;
};

const Box longWall{{-10.2, -60, 0}, {-10, 60, 6}};
const Box room{{-5, -5, 0}, {5, 5, 6}};

TEST_F(PlanRoute, OnOpenGroundItIsOneSkid)
{
    addLoad({2, 2, 2});
    startOnTheGround(-20, 7);

    EXPECT_THAT(movesOf(plan().route), ElementsAre(Skid));
}

TEST_F(PlanRoute, ALoadGoesOverAWallInThreeMovesAndKeepsItsClearance)
{
    addLoad({2, 2, 2});
    add("Wall", longWall);
    startOnTheGround(-20, 3);
    nearMissesUnder = query.clearanceMetres = 0.5;

    const RoutePlan found = plan();

    EXPECT_THAT(movesOf(found.route), ElementsAre(Lift, Swing, Lower));
    EXPECT_EQ(found.route.keys.back(), RouteKey{.at = 1});
    EXPECT_NEAR(rehearsal.gaps.at(0).metres, 0.51, 0.01);
}

TEST_F(PlanRoute, CuttingCornersIsShorterAndStillHasSixKeysAtMost)
{
    addLoad({2, 2, 2});
    add("Wall", longWall);
    startOnTheGround(-20, 0);
    query.direct = true;

    const RoutePlan found = plan();

    EXPECT_LE(found.route.keys.size(), 6U);
    EXPECT_LT(found.lengthMetres, 1.03 * (std::hypot(8.8, 6) + 2.2 + std::hypot(9, 6)));
}

TEST_F(PlanRoute, OnlyWhatStandsDuringTheTaskIsInTheWay)
{
    addLoad({2, 2, 2});
    add("Gone", longWall).demolishedDuring(day(1), day(10));
    add("To come", longWall).presentFrom(day(11));
    startOnTheGround(-20, 0);
    EXPECT_THAT(movesOf(plan().route), ElementsAre(Skid));

    add("Comes meanwhile", longWall).presentFrom(day(11) - std::chrono::hours(1));
    EXPECT_THAT(movesOf(plan().route), ElementsAre(Lift, Swing, Lower));
}

TEST_F(PlanRoute, SettingDownBesideANeighbourIsExemptFromTheClearance)
{
    addLoad({2, 2, 2});
    add("Neighbour", {{1.05, -1, 0}, {3, 1, 4}});
    add("Wall", longWall);
    startOnTheGround(-20, 0);
    query.clearanceMetres = 0.5;

    EXPECT_THAT(movesOf(plan().route), ElementsAre(Lift, Swing, Lower));
}

TEST_F(PlanRoute, ALoadIsSkiddedThroughADoorThatIsOffItsLine)
{
    addLoad({2, 2, 2});
    addRoom(room, 3, 2.2, 2.5);
    startOnTheGround(-20, -4);

    const RoutePlan found = plan();

    EXPECT_THAT(movesOf(found.route), testing::Each(Skid));
    EXPECT_THAT(found.route.keys.size(), testing::AllOf(testing::Gt(2U), testing::Le(5U)));
}

TEST_F(PlanRoute, ADoorThatLeavesTooLittleClearanceShutsTheLoadIn)
{
    addLoad({2, 2, 2});
    addRoom(room, 3, 2.5, 4);
    startOnTheGround(-20, -4);

    nearMissesUnder = query.clearanceMetres = 0.2;
    EXPECT_TRUE(plan().found());
    query.clearanceMetres = 0.6;
    const RoutePlan failed = plan();
    EXPECT_EQ(failed.outcome, PlanOutcome::ShutIn);
    EXPECT_THAT(blockersOf(failed), Contains("West wall"));
    EXPECT_THAT(failed.warnings, Contains(HasSubstr("kept 0.6 m clear")));
}

TEST_F(PlanRoute, ALoadGoesDownAHatchInTheRoofAndAcross)
{
    addLoad({2, 2, 2}, {3, 3, 0});
    addWalls(room);
    addPierced("Roof", roofOver(room), {{-4, -3, 0}, {-1.5, -0.5, 99}});
    startOnTheGround(-20, 9);

    const RoutePlan found = plan();

    EXPECT_TRUE(found.found());
    EXPECT_FALSE(found.sampled || tilts(found));
}

TEST_F(PlanRoute, ALongVesselGoesThroughAHatchAndRoundACornerUpright)
{
    addCorner(4.5);

    const RoutePlan found = plan();

    ASSERT_TRUE(found.found());
    EXPECT_TRUE(found.sampled);
    EXPECT_FALSE(tilts(found));
    EXPECT_LE(found.route.keys.size(), 14U);
}

TEST_F(PlanRoute, TheSameQueryGivesTheSameRouteOnAnyThread)
{
    addCorner(4.8);
    const RoutePlan first = planOnly();
    auto meanwhile = std::async(std::launch::async, [&] { return planOnly(); });

    EXPECT_TRUE(first.sampled);
    EXPECT_EQ(planOnly(), first);
    EXPECT_EQ(meanwhile.get(), first);
}

TEST_F(PlanRoute, ATurnedSiteAtSurveyCoordinatesIsPlannedAlongItsWalls)
{
    place = {{512'345, 4'500'678, 230}, turnAboutZ(0.47)};
    addLoad({5, 1.5, 2}, {0, -2, 0});
    addRoom(room, 3, 1.7, 2.5);
    startOnTheGround(-20, -4);

    const RoutePlan found = plan();

    EXPECT_TRUE(found.found());
    EXPECT_FALSE(found.sampled);
}

TEST_F(PlanRoute, ATallVesselIsLaidDownOnlyForADoorThatIsTooLow)
{
    addLoad({1.5, 1.5, 5});
    addRoom({{-6, -6, 0}, {6, 6, 7}}, 2, 2, 2.2);
    startOnTheGround(-20, -4);

    const RoutePlan found = plan();

    EXPECT_THAT(movesOf(found.route), Contains(Upend));
}

TEST_F(PlanRoute, ALoadThatComesLyingDownIsUpended)
{
    addLoad({2, 2, 8});
    add("Wall", longWall);
    query.start = {-25, 0, 1};
    query.startDegrees = {0, 90, 0};

    EXPECT_THAT(movesOf(plan().route), ElementsAre(Lift, Upend, Swing, Lower));
}

TEST_F(PlanRoute, AClosedRoomIsShutInByWhatCameLast)
{
    addLoad({2, 2, 2});
    addWalls(room, 0, 1, 2.1);
    add("Roof", roofOver(room)).presentFrom(day(5));
    add("Far shed", {{30, 30, 0}, {35, 35, 4}});
    startOnTheGround(-20, 0);

    const RoutePlan failed = plan();

    EXPECT_EQ(failed.outcome, PlanOutcome::ShutIn);
    EXPECT_THAT(planSentence(site.project(), failed), HasSubstr("Load is shut in by Roof, West wall"));
    EXPECT_THAT(blockersOf(failed), testing::Not(Contains("Far shed")));
    EXPECT_THAT(failed.route.keys, IsEmpty());
}

TEST_F(PlanRoute, AStartInAClosedRoomIsShutInToo)
{
    addLoad({2, 2, 2}, {30, 0, 0});
    addRoom(room, 0, 0, 0);
    startOnTheGround(0, 0);

    EXPECT_EQ(plan().outcome, PlanOutcome::ShutIn);
}

TEST_F(PlanRoute, ASearchStopsAtItsBudgetAndNamesWhatWasInTheWay)
{
    addCorner(2.6);
    query.budgetSteps = 3000;

    const RoutePlan failed = plan();

    EXPECT_EQ(failed.outcome, PlanOutcome::OutOfBudget);
    EXPECT_EQ(failed.steps, 3000U);
    EXPECT_THAT(blockersOf(failed), Contains("Core"));
}

TEST_F(PlanRoute, ASearchReportsProgressAndCanBeCancelled)
{
    addCorner(2.6);
    std::stop_source stop;
    const Progress progress([&](std::string_view, double fraction) { fraction > 0.1 && stop.request_stop(); },
                            stop.get_token());

    EXPECT_THROW(planOnly(progress), Cancelled);
}

TEST_F(PlanRoute, AnEndInsideASolidIsSaidToBe)
{
    addLoad({2, 2, 2});
    add("Block", {{-30, -10, 0}, {-10, 10, 10}});
    query.start = {-20, 0, 5};
    EXPECT_THAT(planSentence(site.project(), plan()),
                HasSubstr("The start is inside a solid: there, Load overlaps Block."));

    startOnTheGround(20, 0);
    add("Post", {{0, 0, 0}, {0.2, 0.2, 5}});
    EXPECT_EQ(plan().outcome, PlanOutcome::PlaceBlocked);
}

TEST_F(PlanRoute, NonsenseIsRefused)
{
    addLoad({2, 2, 2});
    query.start = {500'000, 0, 0};
    EXPECT_THROW(planOnly(), Error);
    query = {.route = query.route, .clearanceMetres = -1};
    EXPECT_THROW(planOnly(), Error);
    query = {.route = {.task = query.route.task}};
    EXPECT_THROW(planOnly(), Error);
}

TEST_F(PlanRoute, WhatATaskDemolishesIsTakenOut)
{
    add("Ground", {{-60, -60, -1}, {60, 60, 0}});
    add("Wall", longWall);
    const ObjectId old = add("Old pump", unitCube).demolishedDuring(day(3), day(4)).id();
    query = {.route = {.task = site.project().links().begin()->task, .objects = {old}}, .start = {-20, 0, 0.5}};

    EXPECT_EQ(plan().route.keys.at(0), RouteKey());
}

TEST_F(PlanRoute, ALoadKeepsOutOfAnotherTasksWorkZone)
{
    addLoad({2, 2, 2});
    add("Zone", {{-12, -4, 0}, {-8, 4, 2}}).with("role", "zone").presentDuring(day(1), day(20));
    startOnTheGround(-20, 0);

    EXPECT_GT(plan().lengthMetres, 28);
}

TEST_F(PlanRoute, ALoadGivesWayToAnotherThatCrossesItsPath)
{
    addLoad({2, 2, 2});
    const ObjectId other = add("Other", {{-11, 19, 0}, {-9, 21, 2}}).id();
    saveRoute(site.project(), {.task = query.route.task, .objects = {other}, .keys = {{0, {0, -40, 0}}, {1}}});
    startOnTheGround(-20, 0);

    EXPECT_THAT(movesOf(plan().route), ElementsAre(Skid, Wait));
}

TEST_F(PlanRoute, ALoadGoesOverAnotherThatIsAlwaysInTheWay)
{
    addLoad({2, 2, 2});
    const ObjectId other = add("Train", {{-11, -50, 0}, {-9, 50, 3}}).id();
    saveRoute(site.project(), {.task = query.route.task, .objects = {other}, .keys = {{0, {0, -5, 0}}, {1}}});
    startOnTheGround(-20, 0);

    EXPECT_THAT(movesOf(plan().route), ElementsAre(Lift, Swing, Lower));
}

TEST_F(PlanRoute, ACraneSwingsItsLoadRoundItsMast)
{
    addLoad({2, 2, 2});
    addTowerCrane({-15, 0, 0});
    startOnTheGround(-30, 0.5);

    const RoutePlan found = plan();

    EXPECT_THAT(movesOf(found.route), ElementsAre(Lift, Swing, Swing, Lower));
}

TEST_F(PlanRoute, ARopeGoesRoundABridgeThatTheLoadCouldPassUnder)
{
    addLoad({2, 2, 2});
    add("Bridge", {{-11, -6, 26}, {-9, 6, 27}});
    addTowerCrane({-10, 25, 0});
    startOnTheGround(-20, 0);

    EXPECT_GT(plan().lengthMetres, 22);
}

TEST_F(PlanRoute, ACraneCannotSetALoadUnderARoof)
{
    addLoad({2, 2, 2});
    addRoom(room, 0, 4, 4);
    startOnTheGround(-20, 0);
    EXPECT_TRUE(plan().found());

    addTowerCrane({-10, 25, 0});
    const RoutePlan failed = plan();
    EXPECT_EQ(failed.outcome, PlanOutcome::ShutIn);
    EXPECT_THAT(blockersOf(failed), ElementsAre("Roof"));
}

TEST_F(PlanRoute, AStartThatIsTooFarOutForTheWeightIsBeyondTheCrane)
{
    addLoad({2, 2, 2});
    addTowerCrane({-15, 0, 0}, {{20, 20}, {40, 5}});
    startOnTheGround(-45, 0);

    EXPECT_THAT(planSentence(site.project(), plan()), HasSubstr("Tower cannot lift Load. Load and rigging weigh 10 t"));
}

TEST_F(PlanRoute, EveryRouteThroughRandomClutterPassesARehearsalWithItsClearance)
{
    Dice dice(3);
    for (int round = 0; round < 25; ++round) {
        site = {};
        place = {dice.within(1e6), turnAboutZ(dice.between(0, 3))};
        addLoad(dice.pointIn({Vec3(0.8), {5, 2, 3}}));
        addRoom({{-12, -9, 0}, {6, 9, 6}}, dice.between(-5, 5), 3.5, 4);
        for (int number = 0; number < 8; ++number) {
            const Vec3 corner = dice.pointIn({{-8, -9, 0}, {-5, 7, 4}});
            add("Clutter", {corner, corner + dice.pointIn({Vec3(0.1), Vec3(1.8)})});
        }
        startOnTheGround(-25, dice.between(-20, 20));
        query.clearanceMetres = round % 2 * 0.15;
        nearMissesUnder = round % 2 == 1 ? std::optional(0.15) : std::nullopt;

        const RoutePlan found = plan();

        EXPECT_TRUE(found.found()) << round << planSentence(site.project(), found);
        EXPECT_FALSE(tilts(found)) << round;
    }
}

} // namespace
} // namespace gantry
