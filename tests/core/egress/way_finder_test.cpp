#include "core/base/error.h"
#include "tests/core/egress/following.h"
#include "tests/core/roam/roam_site.h"
#include "tests/support/dice.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

WalkingWay wayIn(SiteBuilder& site, const Vec3& from, const Vec3& to, const WaySettings& settings = {})
{
    return findWay(Solids(Scene(site.project())), from, to, settings);
}

/// Its length, once the walker has followed it.
double walked(SiteBuilder& site, const Vec3& from, const Vec3& to, const WaySettings& settings = {})
{
    const WalkingWay way = wayIn(site, from, to, settings);
    EXPECT_TRUE(canBeFollowed(Scene(site.project()), way));
    if (!way.path.empty()) {
        EXPECT_EQ(way.path.front(), from);
        EXPECT_EQ(way.path.back(), to);
    }
    return way.lengthMetres;
}

void addTurnedBox(SiteBuilder& site, const Pose& pose, const Box& box)
{
    site.addMesh("Part", boxMesh(box.size()), pose * Pose{box.centre()});
}

/// A room 4 m square whose one doorway, 2 m high, looks along +X of the pose.
void addRoom(SiteBuilder& site, const Pose& pose, double doorWidth, double doorHeight = 2)
{
    for (const Box& part :
         {Box{{-2.3, -2.3, 0}, {-2, 2.3, 3}}, Box{{-2, -2.3, 0}, {2, -2, 3}}, Box{{-2, 2, 0}, {2, 2.3, 3}},
          Box{{2, -2.3, 0}, {2.3, -doorWidth / 2, 3}}, Box{{2, doorWidth / 2, 0}, {2.3, 2.3, 3}},
          Box{{2, -doorWidth / 2, doorHeight}, {2.3, doorWidth / 2, 3}}}) {
        addTurnedBox(site, pose, part);
    }
}

TEST(WayFinder, CrossesOpenFloorInAStraightLine)
{
    RoamSite site;
    const Vec3 from(-17.23, -11.51, 0);
    const Vec3 to(15.07, 4.92, 0);

    EXPECT_NEAR(walked(site, from, to), glm::distance(from, to), 1e-3);
    EXPECT_EQ(wayIn(site, from, to).path.size(), 2);
    EXPECT_NEAR(walked(site, from, from), 0, 1e-3);
}

TEST(WayFinder, GoesRoundTheNearerEndOfAWallAtHalfTheBodysWidth)
{
    RoamSite site;
    site.addBox("Wall", {{-0.1, -6, 0}, {0.1, 5.5, 3}});

    // Two tangents to circles of 0.3 m about the corners, their arcs, and the wall's thickness.
    const double apart = std::hypot(4.9, 5.5);
    const double arc = 0.3 * (std::atan2(5.5, 4.9) + std::asin(0.3 / apart));
    EXPECT_NEAR(walked(site, {-5, 0, 0}, {5, 0, 0}), 2 * (std::sqrt(apart * apart - 0.09) + arc) + 0.2, 0.1);
}

/// Dijkstra's search over points round each corner of the boxes, joined where the body's disc passes clear.
double shortestAmong(const std::vector<std::pair<Pose, Vec3>>& boxes, const Vec3& from, const Vec3& to)
{
    const auto isClear = [&](const Vec3& a, const Vec3& b) {
        return std::ranges::none_of(boxes, [&](const auto& box) {
            const auto gapAt = [&](double share) {
                const Vec3 local = glm::abs(box.first.toLocal(glm::mix(a, b, share))) - box.second / 2.0;
                return glm::length(levelPart(glm::max(local, 0.0)));
            };
            double low = 0;
            double high = 1;
            while (high - low > 1e-4 && gapAt(low) - (high - low) * glm::distance(a, b) < 0.3) {
                const double third = (high - low) / 3;
                gapAt(low + third) <= gapAt(high - third) ? high -= third : low += third;
            }
            return gapAt(low) < 0.3;
        });
    };
    std::vector<Vec3> points{from, to};
    for (const auto& [pose, size] : boxes) {
        for (int index = 0; index < 8; ++index) {
            const Vec3 out = turnAboutZ((index + 0.5) * std::numbers::pi / 4) * Vec3(0.326, 0, 0);
            points.push_back(pose.toWorld(glm::sign(out) * size / 2.0 + out));
        }
    }
    std::vector<double> metres(points.size(), 1e9);
    std::vector<bool> isDone(points.size());
    metres[0] = 0;
    for (std::size_t here = 0; here != 1;) {
        isDone[here] = true;
        std::size_t nearest = 1;
        for (std::size_t next = 0; next < points.size(); ++next) {
            const double through = metres[here] + glm::distance(points[here], points[next]);
            metres[next] = through < metres[next] && isClear(points[here], points[next]) ? through : metres[next];
        }
        for (std::size_t next = 0; next < points.size(); ++next) {
            nearest = !isDone[next] && metres[next] < metres[nearest] ? next : nearest;
        }
        here = nearest;
    }
    return metres[1];
}

TEST(WayFinder, IsWithinOnePerCentOfTheShortestAmongRandomWalls)
{
    Dice dice(31);
    double worst = 0;
    for (int trial = 0; trial < 20; ++trial) {
        RoamSite site;
        std::vector<std::pair<Pose, Vec3>> boxes;
        // One in each square of a grid, so that no gap is so narrow that it may or may not count.
        for (int cell = 0; cell < 16; ++cell) {
            const int row = cell / 4;
            const Vec3 size(dice.between(2, 5.8), dice.between(0.1, 2), 0);
            boxes.emplace_back(Pose{{7.0 * (cell % 4) - 10.5, 7.0 * row - 10.5, 0}, turnAboutZ(dice.between(0, 3.14))},
                               size);
            addTurnedBox(site, boxes.back().first, {-size / 2.0, size / 2.0 + upward * 2.0});
        }
        const Vec3 from(-15, dice.between(-15, 15), 0);
        const Vec3 to(15, dice.between(-15, 15), 0);

        const double share = walked(site, from, to) / shortestAmong(boxes, from, to);

        EXPECT_NEAR(share, 1, 0.01) << "trial " << trial;
        worst = std::max(worst, share);
    }
    RecordProperty("worst_share", std::to_string(worst));
}

TEST(WayFinder, PassesANarrowDoorAtAnyAngleAndNoGapThatTheBodyDoesNotFit)
{
    Dice dice(32);
    for (int degrees = 0; degrees <= 90; degrees += 5) {
        const Pose pose{levelPart(dice.within(7)), turnAboutZ(glm::radians(1.0 * degrees))};
        const Vec3 from = pose.toWorld({0, 1, 0});
        const Vec3 to = pose.toWorld({5, 2, 0});
        RoamSite site;
        addRoom(site, pose, 0.75);
        RoamSite narrow;
        addRoom(narrow, pose, 0.58);

        EXPECT_LT(walked(site, from, to), 6.3) << degrees;
        EXPECT_EQ(wayIn(narrow, from, to).outcome, WayOutcome::NoWay) << degrees;
        EXPECT_EQ(wayIn(narrow, to, from).outcome, WayOutcome::NoWay) << degrees;
    }
}

TEST(WayFinder, PassesASmallDoorWhoseJambsAreAtRoundCoordinates)
{
    for (const double middle : {0.0, 0.35}) {
        RoamSite site;
        addRoom(site, {{0, middle, 0}}, 0.7);

        EXPECT_NEAR(walked(site, {0, middle, 0}, {5, middle, 0}), 5, 0.1) << middle;
    }
}

TEST(WayFinder, NeedsHeadroomForTheBodyThatItIsGiven)
{
    RoamSite site;
    addRoom(site, {}, 1, 1.7);

    EXPECT_EQ(wayIn(site, {0, 0, 0}, {5, 0, 0}).outcome, WayOutcome::NoWay);
    EXPECT_EQ(wayIn(site, {0, 0, 0}, {5, 0, 0}, {.body = {.heightMetres = 1.6}}).outcome, WayOutcome::Found);
    EXPECT_EQ(wayIn(site, {0, 0, 0}, {5, 0, 0}, {.body = {1.1, 1.6}}).outcome, WayOutcome::NoWay);
}

TEST(WayFinder, PassesThroughADoorAndMeetsOnlyWhatIsPresent)
{
    RoamSite site;
    addRoom(site, {}, 1);
    site.addBox("Door", {{2.1, -0.5, 0}, {2.15, 0.5, 2}}).with("role", "door");
    site.addBox("Sheet", {{2.3, -1, 0}, {2.301, 1, 2}}).presentDuring(day(5), day(9));
    Scene scene(site.project());

    EXPECT_NEAR(findWay(Solids(scene), {0, 0, 0}, {5, 0, 0}).lengthMetres, 5, 1e-3);
    scene.setTime(day(6));
    EXPECT_EQ(findWay(Solids(scene), {0, 0, 0}, {5, 0, 0}).outcome, WayOutcome::NoWay);
}

TEST(WayFinder, TakesSolidAndOpenStairsBothWaysAndNeverJumpsOff)
{
    for (const bool open : {false, true}) {
        for (const auto& [rise, going] : {std::pair(0.17, 0.29), {0.2, 0.25}, {0.22, 0.2}, {0.3, 0.4}}) {
            RoamSite site;
            site.addStairs({0, 0.03, 0}, 20, rise, going, open);
            const Vec3 top(19 * going + 1, 0, 20 * rise);
            const double flight = std::hypot(20 * going, 20 * rise);

            EXPECT_NEAR(walked(site, {-3, 0, 0}, top), flight + 4 - going, 0.25) << rise << " " << open;
            EXPECT_GT(walked(site, top, {top.x, 2, 0}), flight + 18 * going) << rise << " " << open;
        }
    }
}

TEST(WayFinder, ClimbsASpiralThroughMoreThanAWholeTurn)
{
    RoamSite site;
    site.addSpiral({0, 0, 0}, 28);
    site.addBox("Landing", {{-4, -3, 5.56}, {-0.2, -0.17, 5.6}});

    EXPECT_GT(walked(site, {3, -3, 0}, {-3, -2, 5.6}), 12);
    EXPECT_LT(walked(site, {-3, -2, 5.6}, {3, -3, 0}), 17);
}

TEST(WayFinder, ClimbsARailedSpiralOfTwoMetresWhereverItStands)
{
    Dice dice(35);
    for (int trial = 0; trial < 6; ++trial) {
        RoamSite site;
        const Pose post{levelPart(dice.within(7)), turnAboutZ(dice.between(0, 6.3))};
        addTurnedBox(site, post, {{-0.06, -0.06, 0}, {0.06, 0.06, 6}});
        for (int step = 0; step < 20; ++step) {
            const Pose tread = post * Pose{upward * (0.19 * (step + 1)), turnAboutZ(glm::radians(22.5 * step))};
            site.addSheet(tread.toWorld({0, -0.03, 0}), tread.toWorld({0.98, -0.21, 0}), tread.toWorld({0.98, 0.21, 0}),
                          tread.toWorld({0, 0.03, 0}));
            addTurnedBox(site, tread, {{0.98, -0.2, 0}, {1, 0.2, 1}});
        }
        const Pose top = post * Pose{upward * 3.8, turnAboutZ(glm::radians(22.5 * 19))};
        addTurnedBox(site, top, {{0.06, 0, -0.03}, {1, 3, 0}});

        EXPECT_LT(walked(site, post.toWorld({0.6, -2, 0}), top.toWorld({0.6, 2, 0})), 12) << trial;
        EXPECT_LT(walked(site, top.toWorld({0.6, 2, 0}), post.toWorld({0.6, -2, 0})), 12) << trial;
    }
}

TEST(WayFinder, ClimbsARampThatTheWalkerCanAndNoSteeperOne)
{
    for (const auto& [degrees, outcome] :
         {std::pair(8.0, WayOutcome::Found), {45.0, WayOutcome::Found}, {55.0, WayOutcome::NoWay}}) {
        RoamSite site;
        const double run = 2 / std::tan(glm::radians(degrees));
        site.addSheet({0, -1, 0}, {run, -1, 2}, {run, 1, 2}, {0, 1, 0});
        site.addBox("Deck", {{run, -1, 1.9}, {run + 3, 1, 2}});

        ASSERT_EQ(wayIn(site, {-2, 0, 0}, {run + 2, 0, 2}).outcome, outcome) << degrees;
        if (outcome == WayOutcome::Found) {
            EXPECT_NEAR(walked(site, {-2, 0, 0}, {run + 2, 0, 2}), 4 + std::hypot(run, 2), 0.1);
        }
    }
}

TEST(WayFinder, StepsOnToAKerbButNeitherUpNorDownAPlinth)
{
    for (const double height : {0.15, 0.3, 0.35, 0.7}) {
        RoamSite site;
        site.addBox("Plinth", {{-2, -2, 0}, {2, 2, height}});
        const WayOutcome outcome = height <= 0.3 ? WayOutcome::Found : WayOutcome::NoWay;

        EXPECT_EQ(wayIn(site, {-5, 0, 0}, {0, 0, height}).outcome, outcome) << height;
        EXPECT_EQ(wayIn(site, {0, 0, height}, {-5, 0, 0}).outcome, outcome) << height;
        EXPECT_EQ(walked(site, {-5, 0, 0}, {5, 0, 0}) < 10.5, height <= 0.3) << height;
    }
}

TEST(WayFinder, CrossesAGratingButKeepsBackFromAHole)
{
    SiteBuilder site;
    site.addBox("West", {{-6, -3, -0.2}, {0, 3, 0}});
    for (int bar = 1; bar < 20; ++bar) {
        site.addBox("Bar", {{0.1 * bar - 0.005, 1, -0.05}, {0.1 * bar + 0.005, 3, 0}});
    }
    site.addBox("East", {{2, -3, -0.2}, {8, 3, 0}});

    EXPECT_NEAR(walked(site, {-3, -2, 0}, {5, -2, 0}), 2 + 2 * std::hypot(3, 3), 0.35);
    for (const Vec3& point : wayIn(site, {-3, -2, 0}, {5, -2, 0}).path) {
        EXPECT_TRUE(point.x <= 0 || point.x >= 2 || point.y >= 1) << flagFor(point);
    }
}

TEST(WayFinder, CrossesAGratingWhereverItsBarsLie)
{
    for (const double shift : {0.013, 0.037, 0.061, 0.089}) {
        SiteBuilder site;
        site.addBox("West", {{-6, -1, -0.2}, {shift, 1, 0}});
        for (int bar = 1; bar < 20; ++bar) {
            site.addBox("Bar", {{shift + 0.1 * bar - 0.005, -1, -0.05}, {shift + 0.1 * bar + 0.005, 1, 0}});
        }
        site.addBox("East", {{shift + 2, -1, -0.2}, {8, 1, 0}});

        EXPECT_NEAR(walked(site, {-3, 0, 0}, {5, 0, 0}), 8, 0.1) << shift;
    }
}

TEST(WayFinder, NeverTakesAnElevator)
{
    RoamSite site;
    site.addElevator({0, 4}, true);

    EXPECT_EQ(wayIn(site, {4, 0, 0}, {4, 0, 4}).outcome, WayOutcome::NoWay);
}

TEST(WayFinder, UsesOpenGroundRoundAModelThatHasNone)
{
    SiteBuilder site;
    site.addBox("Slab", {{-2.3, -2.3, -0.2}, {2.3, 2.3, 0}});
    site.addBox("Mast", {{9, 9, -0.1}, {9.2, 9.2, 5}});
    addRoom(site, {}, 1);

    EXPECT_EQ(wayIn(site, {0, 0, 0}, {-6, 0, -0.15}).openGround, -0.15);
    EXPECT_NEAR(walked(site, {0, 0, 0}, {-6, 0, -0.15}), 14.5, 0.4);
    EXPECT_NEAR(walked(site, {-6, 0, -0.15}, {0, 0, 0}), 14.5, 0.4);
    EXPECT_EQ(wayIn(site, {0, 0, 0}, {-6, 0, -0.5}).outcome, WayOutcome::NoWay);
}

TEST(WayFinder, TakesAFloorInPiecesForGroundAndLaysNoneOverItsHole)
{
    SiteBuilder site;
    site.addBox("West", {{-6, -6, -0.2}, {-1, 6, 0}});
    site.addBox("East", {{1, -6, -0.2}, {6, 6, 0}});
    site.addBox("South", {{-1, -6, -0.2}, {1, -1, 0}});
    site.addBox("North", {{-1, 1, -0.2}, {1, 6, 0}});

    EXPECT_EQ(wayIn(site, {0, 0, 0}, {5, 5, 0}).outcome, WayOutcome::BadStart);
    EXPECT_EQ(wayIn(site, {5, 5, 0}, {9, 0, 0}).outcome, WayOutcome::BadEnd);
}

TEST(WayFinder, BehavesAtSurveyCoordinatesAsAtTheOrigin)
{
    const auto lengthAt = [](const Vec3& origin) {
        SiteBuilder site;
        site.addBox("Ground", {origin - Vec3(9, 9, 1), origin + Vec3(9, 9, 0)});
        addRoom(site, {origin, turnAboutZ(0.8)}, 0.75);
        return walked(site, origin, origin - Vec3(5, 4, 0));
    };

    EXPECT_NEAR(lengthAt({512'345.67, 6'123'456.78, 87.3}), lengthAt(Vec3(0)), 0.15);
}

TEST(WayFinder, CrossesAKilometreAndSoonSeesThatAGoalIsShutIn)
{
    SiteBuilder site;
    site.addBox("Ground", {{-600, -600, -1}, {600, 600, 0}});
    site.addBox("Fence", {{0, -150, 0}, {0.1, 100, 2}});
    addRoom(site, {{500, 400, 0}}, 0.3);

    EXPECT_NEAR(walked(site, {-500, 0, 0}, {500, 0, 0}), 2 * std::hypot(500, 100.3), 0.3);
    const WalkingWay shut = wayIn(site, {-500, 0, 0}, {500, 400, 0});
    EXPECT_EQ(shut.outcome, WayOutcome::NoWay);
    EXPECT_LT(shut.steps, 500);
}

TEST(WayFinder, SaysWhyNobodyCanStandAtAnEnd)
{
    RoamSite site;
    site.addWall(5);
    site.addBox("Table", {{-9, -9, 1}, {-5, -5, 1.1}});
    const auto reason = [&](const Vec3& point) {
        const WalkingWay from = wayIn(site, point, {0, 0, 0});
        EXPECT_EQ(from.outcome, WayOutcome::BadStart);
        EXPECT_EQ(wayIn(site, {0, 0, 0}, point).outcome, WayOutcome::BadEnd);
        return describeFooting(site.project(), from.footing);
    };

    EXPECT_EQ(reason({5.1, 0, 0}), "is inside a solid, 'Wall'");
    EXPECT_EQ(reason({0, 3, -0.45}), "is inside a solid, 'Ground'");
    EXPECT_EQ(reason({0, 3, 2}), "is off the floor, 2.00 m above 'Ground'");
    EXPECT_EQ(reason({0, 3, 0.34}), "is off the floor, 0.34 m above 'Ground'");
    EXPECT_EQ(reason({0, 3, -0.34}), "is inside a solid, 'Ground'");
    EXPECT_EQ(wayIn(site, {0, 3, 0.29}, {0, 0, 0}).outcome, WayOutcome::Found);
    EXPECT_EQ(reason({-21, 0, 0}), "is off the floor, with nothing beneath it");
    EXPECT_EQ(reason({-7, -7, 0}), "has no room to stand, because of 'Table'");
    EXPECT_NEAR(walked(site, {4.95, 0, 0}, {0, 0, 0.1}), 5.05, 0.1);
    EXPECT_THROW(wayIn(site, {std::nan(""), 0, 0}, {0, 0, 0}), Error);
}

TEST(WayFinder, RepeatsKeepsToItsBudgetAndCanBeCancelled)
{
    RoamSite site;
    addRoom(site, {{}, turnAboutZ(0.5)}, 0.9);
    const Vec3 to(-15, -9, 0);
    const WalkingWay way = wayIn(site, {0, 0, 0}, to, {.threads = 1});

    EXPECT_EQ(wayIn(site, {0, 0, 0}, to, {.budgetSteps = way.steps, .threads = 4}), way);
    EXPECT_EQ(wayIn(site, {0, 0, 0}, to, {.budgetSteps = way.steps - 1}).outcome, WayOutcome::OutOfBudget);
    std::stop_source stop;
    const Progress progress([&](std::string_view, double) { stop.request_stop(); }, stop.get_token());
    EXPECT_THROW(findWay(Solids(Scene(site.project())), {0, 0, 0}, to, {}, progress), Cancelled);
}

TEST(WayFinder, TheWalkerFollowsEveryWayOverRandomRubble)
{
    Dice dice(33);
    int found = 0;
    for (int trial = 0; trial < 30; ++trial) {
        RoamSite site;
        for (int part = 0; part < 70; ++part) {
            const Vec3 size = dice.pointIn({{0.1, 0.1, 0.05}, {3, 2, 0.7}});
            site.addMesh(
                "Rubble", boxMesh(size),
                {dice.pointIn({{-5, -8, -0.1}, {5, 8, 0.4}}),
                 turnAboutZ(dice.between(0, 6.3)) * glm::angleAxis(part % 2 * dice.between(0, 1), Vec3(0, 1, 0))});
        }
        const Scene scene(site.project());
        const WalkingWay way = findWay(Solids(scene), {-8, dice.between(-3, 3), 0}, {8, dice.between(-3, 3), 0});

        EXPECT_TRUE(canBeFollowed(scene, way)) << "trial " << trial;
        found += way.lengthMetres < 20 ? 1 : 0;
    }
    EXPECT_GT(found, 15) << "most ways should lead through the rubble, and not round it";
}

} // namespace
} // namespace gantry
