#include "core/analysis/clash_finder.h"
#include "core/analysis/rehearsal.h"
#include "core/base/error.h"
#include "tests/core/mesh_pairs/figures.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

using Keys = std::vector<RouteKey>;

/// Each test runs at the origin, and turned and far from it.
class Rehearsing : public testing::TestWithParam<Pose> {
protected:
    SiteBuilder::Added add(const std::string& name, const Box& box)
    {
        return site.addMesh(name, boxMesh(box.size()), GetParam() * Pose{box.centre()});
    }

    SiteBuilder::Added addZone(const std::string& name, const Box& box) { return add(name, box).with("role", "zone"); }

    TaskId move(const std::vector<ObjectId>& objects, Keys keys, SiteTime start = day(10),
                std::chrono::seconds length = 10000s)
    {
        const TaskId task =
            site.addTask("M" + std::to_string(site.project().tasks().lastId()), "Move", start, start + length);
        for (RouteKey& key : keys) {
            key.offset = GetParam().rotation * key.offset;
        }
        site.project().put(Route{.task = task, .objects = objects, .keys = std::move(keys)});
        return task;
    }

    Rehearsal run(const RehearsalQuery& query = {})
    {
        const Scene scene(site.project());
        return findCollisions(scene, Solids(scene), query);
    }

    /// "static Crate Wall"
    std::vector<std::string> found(const RehearsalQuery& query = {})
    {
        std::vector<std::string> lines;
        for (const Finding& finding : run(query).findings) {
            lines.push_back(std::string(wordFor(finding.kind)) + " " + nameOf(finding.a) + " " + nameOf(finding.b));
        }
        return lines;
    }

    std::string nameOf(ObjectId object) { return site.project().at(object).name; }

    SiteBuilder site;
    const Box crate{{0, 0, 0}, {2, 2, 2}};
    const Box ground{{-50, -50, -1}, {50, 50, 0}};
    const Box wallInTheWay{{-4, -5, 0}, {-3.7, 5, 4}};
    const Keys fromTheWest{{0, {-10, 0, 0}}, {1}};
    const Keys overTheTop{{0, {-10, 0, 0}}, {0.25, {-10, 0, 4.3}}, {0.75, {0, 0, 4.3}}, {1}};
};

INSTANTIATE_TEST_SUITE_P(Sites, Rehearsing, testing::Values(Pose(), Pose{farSite, turnAboutZ(0.7)}));

TEST_P(Rehearsing, GivesTheFirstContactWithItsSecondAndPlace)
{
    add("Ground", ground);
    const ObjectId wall = add("Wall", wallInTheWay).id();
    const ObjectId load = add("Crate", crate).id();
    const TaskId task = move({load}, fromTheWest);

    const Rehearsal rehearsal = run();

    ASSERT_THAT(rehearsal.findings, SizeIs(1));
    const Finding& finding = rehearsal.findings[0];
    EXPECT_EQ(std::tuple(finding.kind, finding.a, finding.b, finding.task),
              std::tuple(FindingKind::Static, load, wall, task));
    EXPECT_EQ(finding.time, day(10) + 4001s);
    EXPECT_NEAR(*finding.at, 0.4001, 1e-5);
    EXPECT_NEAR(GetParam().toLocal(finding.point).x, -4, 0.0011);
    ASSERT_THAT(rehearsal.gaps, SizeIs(1));
    EXPECT_EQ(std::tuple(rehearsal.gaps[0].obstacle, rehearsal.gaps[0].metres, rehearsal.gaps[0].time),
              std::tuple(wall, 0.0, day(10) + 4001s));
}

TEST_P(Rehearsing, OnlyWhatIsThereAtThatInstantIsInTheWay)
{
    add("Later", wallInTheWay).presentFrom(day(10) + 6400s);
    add("Earlier", wallInTheWay).presentDuring(day(1), day(10) + 3900s);
    add("Sudden", wallInTheWay).presentFrom(day(10) + 5000s);
    move({add("Crate", crate).id()}, fromTheWest);

    EXPECT_THAT(found(), ElementsAre("static Crate Sudden"));
    EXPECT_EQ(run().findings.at(0).time, day(10) + 5000s);
}

TEST_P(Rehearsing, ALoadThatAppearsInsideSomethingIsFound)
{
    add("Block", {{-20, -9, -9}, {9, 9, 9}});
    move({add("Crate", crate).presentFrom(day(10) + 100s).id()}, fromTheWest);

    EXPECT_THAT(found(), ElementsAre("static Crate Block"));
    EXPECT_EQ(run().findings.at(0).time, day(10) + 100s);
}

TEST_P(Rehearsing, AWaitingPlaceIsCheckedFromWhenBothAreThere)
{
    add("Hut", {{-11, -1, 0}, {-9, 1, 3}}).presentDuring(day(4), day(6));
    add("Gone", {{-11, -1, 0}, {-9, 1, 3}}).presentDuring(day(1), day(2));
    move({add("Crate", crate).presentFrom(day(3)).id()}, fromTheWest);

    EXPECT_THAT(found(), ElementsAre("static Crate Hut"));
    const Finding finding = run().findings.at(0);
    EXPECT_EQ(std::tuple(finding.time, finding.at), std::tuple(day(4), 0.0));
    EXPECT_THAT(finding.detail, HasSubstr("waits"));
}

TEST_P(Rehearsing, ALoadThatHasAlwaysWaitedInsideSomethingIsReportedAtItsStart)
{
    add("Hut", {{-11, -1, 0}, {-9, 1, 3}});
    move({add("Crate", crate).id()}, fromTheWest);

    EXPECT_THAT(found(), ElementsAre("static Crate Hut"));
    EXPECT_EQ(run().findings.at(0).time, day(10));
}

TEST_P(Rehearsing, ALoadCountsWhereItWaitsAndWhereItIsLeft)
{
    const ObjectId waiting = add("Waiting", {{-6, 20, 0}, {-5, 21, 1}}).id();
    const ObjectId left = add("Left", {{-3, 30, 0}, {-2, 31, 1}}).id();
    const ObjectId notYet = add("Not yet", {{-1.5, 0, 0}, {-1, 1, 1}}).id();
    move({waiting}, {{0, {0, -20, 0}}, {1}}, day(20));
    move({left}, {{0}, {1, {0, -30, 0}}}, day(5));
    move({notYet}, {{0, {0, -9, 0}}, {1}}, day(20));
    add("Built on it", {{-2.5, 0, 0}, {-2, 1, 1}}).presentFrom(day(30));
    move({add("Crate", crate).id()}, fromTheWest);

    EXPECT_THAT(found(), ElementsAre("static Crate Waiting", "static Crate Left", "static Left Built on it"));
}

TEST_P(Rehearsing, WhatClashesOnlyOnceInstalledIsLeftToTheClashTest)
{
    add("Later", crate).presentFrom(day(20));
    move({add("Crate", crate).id()}, fromTheWest);

    EXPECT_THAT(found(), IsEmpty());
}

TEST_P(Rehearsing, TwoMoversGiveOneEntryAndOnlyIfTheyAreThereTogether)
{
    const ObjectId one = add("One", crate).id();
    const ObjectId two = add("Two", {{-5, 5, 0}, {-3, 7, 2}}).id();
    const ObjectId late = add("Late", {{-5, -7, 0}, {-3, -5, 2}}).presentFrom(day(11)).id();
    const TaskId first = move({one}, fromTheWest);
    const TaskId second = move({two}, {{0, {0, -10, 0}}, {1}});
    move({late}, {{0, {0, 9, 0}}, {1}}, day(11));

    EXPECT_THAT(found(), ElementsAre("moving One Two"));
    const Finding finding = run().findings.at(0);
    EXPECT_EQ(std::tuple(finding.task, finding.otherTask, finding.time), std::tuple(first, second, day(10) + 3001s));
    EXPECT_THAT(found({.task = second}), ElementsAre("moving One Two"));
}

TEST_P(Rehearsing, ObjectsOfOneRouteNeverMeetEachOther)
{
    move({add("Vessel", crate).id(), add("Nozzle", {{1, 1, 1}, {3, 1.5, 1.5}}).id()},
         {{0, {-10, 0, 0}, 90}, {1, {0, 5, 0}}});

    EXPECT_THAT(found({.clearanceMetres = 1}), IsEmpty());
}

TEST_P(Rehearsing, APairIsReportedOnceInEachTask)
{
    add("Wall", wallInTheWay);
    const ObjectId load = add("Crate", crate).id();
    const TaskId out = move({load}, {{0}, {0.3, {-10, 0, 0}}, {0.6}, {1, {-10, 0, 0}}}, day(5));
    move({load}, fromTheWest);

    EXPECT_THAT(found(), ElementsAre("static Crate Wall", "static Crate Wall"));
    EXPECT_THAT(found({.task = out}), SizeIs(1));
    EXPECT_THAT(run({.task = out}).gaps, SizeIs(1));
    EXPECT_THAT(run().warnings, IsEmpty());
}

TEST_P(Rehearsing, ARouteThatTakesNoTimeIsStillSwept)
{
    add("Wall", wallInTheWay);
    move({add("Crate", crate).id()}, fromTheWest, day(10), 0s);

    EXPECT_THAT(found(), ElementsAre("static Crate Wall"));
    EXPECT_EQ(run().findings.at(0).time, day(10));
    EXPECT_NEAR(*run().findings.at(0).at, 0.4001, 1e-4);
}

TEST_P(Rehearsing, WhatCannotBeCheckedIsSaid)
{
    const ObjectId load = add("Crate", crate).id();
    move({load}, {{0}, {1, {0, 7, 0}}}, day(5));
    move({load}, {{0, {0, 4, 0}}, {1}});
    move({add("Ghost", wallInTheWay).presentFrom(day(30)).id()}, fromTheWest, day(20));

    EXPECT_THAT(run().warnings, ElementsAre(HasSubstr("'Crate' jumps 3.00 m"), HasSubstr("'Ghost'")));
}

TEST_P(Rehearsing, TheLeastGapLeavesOutPickingUpAndSettingDown)
{
    add("Ground", ground);
    const ObjectId wall = add("Wall", wallInTheWay).id();
    move({add("Crate", crate).id()}, overTheTop);

    const Rehearsal rehearsal = run({.clearanceMetres = 0.5});

    ASSERT_THAT(rehearsal.gaps, SizeIs(1));
    const RouteGap& gap = rehearsal.gaps[0];
    EXPECT_EQ(gap.obstacle, wall);
    EXPECT_NEAR(gap.metres, 0.3, 1e-4);
    EXPECT_NEAR(GetParam().toLocal(gap.point).z, 4.15, 1e-3);
    EXPECT_THAT(gap.at, testing::AllOf(testing::Gt(0.449), testing::Lt(0.566)));
    EXPECT_THAT(found({.clearanceMetres = 0.5}), ElementsAre("near-miss Crate Wall"));
    EXPECT_NEAR(rehearsal.findings.at(0).metres, 0.3, 1e-4);
    EXPECT_THAT(found({.clearanceMetres = 0.3}), IsEmpty());
}

TEST_P(Rehearsing, TheGroundCountsOnceTheLoadHasStoppedRisingFromIt)
{
    const ObjectId floor = add("Ground", ground).id();
    move({add("Crate", crate).id()}, {{0, {-10, 0, 0}}, {0.1, {-10, 0, 0.2}}, {0.9, {0, 0, 0.2}}, {1}});

    const RouteGap gap = run().gaps.at(0);

    EXPECT_EQ(gap.obstacle, floor);
    EXPECT_NEAR(gap.metres, 0.2, 1e-4);
}

TEST_P(Rehearsing, TheGroundUnderThePavingIsLeftOutWithIt)
{
    add("Ground", {{-50, -50, -1}, {50, 50, -0.06}});
    add("Paving", {{-12, -2, -0.06}, {4, 4, 0}});
    const ObjectId wall = add("Wall", wallInTheWay).id();
    const ObjectId load = add("Crate", crate).id();
    move({load}, overTheTop);
    move({load}, {{0}, {1, {-1, 0, 0}}}, day(12));

    const std::vector<RouteGap> gaps = run().gaps;

    ASSERT_THAT(gaps, SizeIs(2));
    EXPECT_EQ(std::pair(gaps[0].obstacle, gaps[1].obstacle), std::pair(wall, wall));
    EXPECT_NEAR(gaps[0].metres, 0.3, 1e-4);
    EXPECT_NEAR(gaps[1].metres, 2.7, 1e-4);
}

TEST_P(Rehearsing, ALoadThatIsAloftThroughoutIsMeasuredToWhatIsBelow)
{
    add("Ground", ground);
    move({add("Crate", crate).id()}, {{0, {-10, 0, 0.2}}, {1, {0, 0, 0.2}}});

    EXPECT_THAT(found({.clearanceMetres = 0.5}), ElementsAre("near-miss Crate Ground"));
}

TEST_P(Rehearsing, SlabsThatALoadSkidsOverAreNoNearMissButAPostThatItGrazesIs)
{
    for (int slab = -4; slab < 2; ++slab) {
        add("Slab", {{slab * 3.0, -5, -1}, {slab * 3.0 + 3, 2.01, 0}});
    }
    add("Verge", {{-12, 2.01, -1}, {6, 5, 0}});
    add("Post", {{-5, 2, 0}, {-4.8, 2.2, 5}});
    move({add("Trailer", {{0, 0, 0}, {2, 2, 0.3}}).id(), add("Tank", {{0.6, 0, 0.3}, {1.4, 1.4, 2}}).id()},
         fromTheWest);

    EXPECT_THAT(found({.clearanceMetres = 0.5}), ElementsAre("near-miss Trailer Post"));
    EXPECT_EQ(run().gaps.at(0).metres, 0);
}

TEST_P(Rehearsing, ACollisionIsNotAlsoANearMiss)
{
    add("Wall", wallInTheWay).presentDuring(day(1), day(10) + 3900s).presentDuring(day(10) + 5000s, day(11));
    move({add("Crate", crate).id()}, fromTheWest);

    EXPECT_THAT(found({.clearanceMetres = 1}), ElementsAre("static Crate Wall"));
}

TEST_P(Rehearsing, ZonesClashOnlyWithZonesOfOtherTasksThatRunMeanwhile)
{
    add("Wall", wallInTheWay);
    addZone("Welders", {{-6, -2, 0}, {0, 2, 3}}).builtDuring(day(1), day(5));
    addZone("Painters", {{-1, -2, 0}, {4, 2, 3}}).presentDuring(day(4), day(8));
    addZone("Next door", {{4, -2, 0}, {8, 2, 3}}).presentDuring(day(1), day(8));
    addZone("Afterwards", {{-6, -2, 0}, {-2, 2, 3}}).presentDuring(day(5), day(8));
    const ObjectId store = addZone("Welders' store", {{-6, -2, 0}, {-3, 2, 3}}).id();
    site.project().put(Link{.object = store, .task = site.project().tasks().begin()->id});

    EXPECT_THAT(found(), ElementsAre("zone Welders Painters"));
    EXPECT_EQ(run().findings.at(0).time, day(4));
}

TEST_P(Rehearsing, ALoadMayNotPassOverAnotherTasksZone)
{
    addZone("Below", {{-6, -2, 0}, {-5, 5, 2}}).presentDuring(day(9), day(11));
    addZone("Aside", {{-6, 2, 0}, {-5, 5, 1}}).presentDuring(day(12), day(13)).presentDuring(day(1), day(2));
    addZone("Beside", {{-4, 2, 0}, {-3, 5, 9}}).presentDuring(day(9), day(11));
    addZone("Above", {{-4, -2, 20}, {-3, 5, 22}}).presentDuring(day(9), day(11));
    addZone("Empty then", {{-2, -2, 0}, {-1, 5, 2}}).presentDuring(day(1), day(9));
    const ObjectId own = addZone("Lift area", {{-11, -2, 0}, {-7, 5, 2}}).id();
    const TaskId lift = move({add("Crate", crate).id(), add("Lid", {{0, 0, 2}, {1, 2, 2.1}}).id()}, overTheTop);
    site.project().put(Link{.object = own, .task = lift});

    EXPECT_THAT(found(), ElementsAre("zone Crate Below"));
    EXPECT_NEAR(*run().findings.at(0).at, 0.25 + 0.2001 / 2, 1e-4);
}

TEST_P(Rehearsing, EachLoadOfATaskIsReportedOverAZone)
{
    addZone("Below", {{-6, -2, 0}, {-5, 9, 2}}).presentDuring(day(9), day(11));
    move({add("Crate", crate).id()}, overTheTop);
    Route second = *site.project().table<Route>().begin();
    second.id = {};
    second.objects = {add("Drum", {{0, 5, 0}, {2, 7, 2}}).id()};
    second.fromSeconds = 5000;
    site.project().put(std::move(second));

    EXPECT_THAT(found(), ElementsAre("zone Crate Below", "zone Drum Below"));
}

TEST_P(Rehearsing, ALoadThatPassesOnlyWhatItRestsOnStillHasALeastGap)
{
    const ObjectId floor = add("Ground", ground).id();
    move({add("Crate", crate).id()}, {{0, {0, 0, 9}}, {1}});

    const Rehearsal rehearsal = run({.clearanceMetres = 0.5});

    EXPECT_THAT(rehearsal.findings, IsEmpty());
    ASSERT_THAT(rehearsal.gaps, SizeIs(1));
    EXPECT_EQ(rehearsal.gaps[0].obstacle, floor);
    EXPECT_NEAR(rehearsal.gaps[0].metres, 0, 1e-3);
}

TEST_P(Rehearsing, ATaskWithNoRouteIsNotSilentlyClear)
{
    add("Wall", wallInTheWay).presentFrom(day(1));
    const TaskId walling = site.project().tasks().begin()->id;
    move({add("Crate", crate).id()}, fromTheWest);

    EXPECT_THAT(run({.task = walling}).warnings, ElementsAre(HasSubstr("has no route")));
}

TEST_P(Rehearsing, TheAnswerIsTheSameOnAnyNumberOfThreads)
{
    Dice dice(3);
    for (int index = 0; index < 150; ++index) {
        const Vec3 corner = dice.within(15);
        const ObjectId object = add("Box", {corner, corner + dice.pointIn({Vec3(0.1), Vec3(3)})}).id();
        if (index % 5 == 0) {
            move({object}, {{0, dice.within(15), dice.between(-200, 200), dice.between(-90, 90)}, {1}},
                 day(10) + index * 100s);
        }
    }

    const Rehearsal alone = run({.clearanceMetres = 0.5, .threads = 1});
    const Rehearsal together = run({.clearanceMetres = 0.5, .threads = 5});

    EXPECT_GT(alone.findings.size(), 30);
    EXPECT_EQ(alone.findings, together.findings);
    EXPECT_EQ(alone.gaps, together.gaps);
}

TEST_P(Rehearsing, CanBeCancelledAndRefusesNonsense)
{
    add("Wall", wallInTheWay);
    move({add("Crate", crate).id()}, fromTheWest);
    const Scene scene(site.project());
    std::stop_source stop;
    const Progress stopping([&](std::string_view, double) { stop.request_stop(); }, stop.get_token());

    EXPECT_THROW(findCollisions(scene, Solids(scene), {}, stopping), Cancelled);
    EXPECT_THROW(run({.toleranceMetres = -1}), Error);
    EXPECT_THROW(run({.clearanceMetres = std::nan("")}), Error);
}

TEST_P(Rehearsing, AClashTestSeesInstalledPlacesUnlessGivenADate)
{
    const ObjectId wall = add("Wall", wallInTheWay).id();
    const ObjectId plinth = add("Plinth", {{0, 0, -1}, {2, 2, 0.1}}).id();
    const ObjectId load = add("Crate", crate).id();
    move({load}, {{0, {-10, 0, 0}}, {0.5}, {1, {0, 9, 0}}});
    Scene scene(site.project());
    scene.setTime(day(10) + 2500s);
    const auto obstacles = [&](std::optional<SiteTime> on) {
        std::vector<ObjectId> others;
        for (const Clash& clash : findClashes(scene, Solids(scene), {.a = {load}, .b = {wall, plinth}, .on = on})) {
            others.push_back(clash.b);
        }
        return others;
    };

    EXPECT_THAT(obstacles(std::nullopt), ElementsAre(plinth));
    EXPECT_THAT(obstacles(day(10) + 2500s), ElementsAre(wall));
    EXPECT_THAT(obstacles(day(1)), IsEmpty());
}

} // namespace
} // namespace gantry
