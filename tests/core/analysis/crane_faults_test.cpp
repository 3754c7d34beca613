#include "core/analysis/clash_finder.h"
#include "core/analysis/lift_summary.h"
#include "core/analysis/rehearsal.h"
#include "core/analysis/rehearsal_findings.h"
#include "core/project/filter.h"
#include "core/scene/cranes/crane_edits.h"
#include "core/scene/cranes/load_chart.h"
#include "core/scene/route_motion.h"
#include "core/schedule/links.h"
#include "tests/support/dice.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A crane at the origin, and a 2 m cube installed there.
class CraneFaults : public testing::Test {
protected:
    void addCrane(CraneKind kind, std::string_view chart = "20:12,30:8,50:4")
    {
        Crane typical = typicalCrane(kind);
        typical.id = crane;
        typical.name = "TC1";
        typical.chart = parseChart(chart);
        crane = putCrane(site.project(), typical);
    }

    void SetUp() override { addCrane(CraneKind::Tower); }

    Route lift(const Vec3& from, const Vec3& to, std::optional<double> tonnes = 1) const
    {
        return {.task = task, .objects = {load}, .keys = {{0, from}, {1, to}}, .crane = crane, .loadTonnes = tonnes};
    }

    Rehearsal faultsOf(const std::vector<Route>& routes, const RehearsalQuery& query = {})
    {
        Project project = site.project();
        for (const Route& route : routes) {
            project.put(route);
        }
        return findCraneFaults(Scene(project), query);
    }

    Finding onlyFault(const Route& route, FindingKind kind)
    {
        const std::vector<Finding> findings = faultsOf({route}).findings;
        EXPECT_EQ(findings.size(), 1U);
        EXPECT_EQ(findings.at(0).kind, kind);
        return findings.at(0);
    }

    SiteBuilder site;
    ObjectId load = site.addBox("Panel", {Vec3(-1), Vec3(1)}).id();
    TaskId task = site.addTask("L1", "Lift", day(5), day(5) + 1000s);
    CraneId crane;
};

TEST_F(CraneFaults, ALiftAtTheVeryLimitsIsClear)
{
    Route route = lift({3, 0, 0}, {30, 40, 40}, 3.9);
    route.riggingTonnes = 0.1;
    const Rehearsal found = faultsOf({route});

    EXPECT_THAT(found.findings, IsEmpty());
    EXPECT_THAT(found.warnings, IsEmpty());
    EXPECT_EQ(describeLift(summariseLift(site.project(), route)), "4 t of 4 t (100%), out to 50.0 m");
}

TEST_F(CraneFaults, AnApprovalLapsesWithAnyChangeOfTheCraneButNotWithRounding)
{
    const auto digestAfter = [&](const auto& alter) {
        Project project = site.project();
        project.put(lift({3, 0, 0}, {30, 40, 40}));
        Crane altered = project.at(crane);
        alter(altered);
        project.put(altered);
        return rehearsalDigest(project, {.a = load, .kind = FindingKind::OutOfReach, .task = task});
    };
    const std::string before = digestAfter([](Crane&) {});

    EXPECT_EQ(digestAfter([](Crane& altered) { altered.base.x -= 1e-9; }), before);
    for (const auto figure : {&Crane::headingDegrees, &Crane::heightMetres, &Crane::lengthMetres, &Crane::tailMetres,
                              &Crane::widthMetres, &Crane::leastRadiusMetres}) {
        EXPECT_NE(digestAfter([&](Crane& altered) { altered.*figure += 1; }), before);
    }
}

TEST_F(CraneFaults, OutOfReachIsFoundAtTheInstantThatTheLoadPassesTheJibsEnd)
{
    const Finding fault = onlyFault(lift({10, 0, 0}, {60, 0, 0}), FindingKind::OutOfReach);

    EXPECT_EQ(fault.time, day(5) + 800s);
    EXPECT_NEAR(fault.metres, 10, 1e-9);
    EXPECT_EQ(fault.aName + ", " + fault.bName, "Panel, TC1");
    EXPECT_EQ(fault.detail, "The load goes out to 60 m, and the crane reaches 50 m.");
}

TEST_F(CraneFaults, APathThatCutsInsideTheLeastRadiusBetweenKeysIsFound)
{
    const Finding fault = onlyFault(lift({-20, 1.8, 0}, {20, 1.8, 0}), FindingKind::OutOfReach);

    EXPECT_NEAR(*fault.at, (20 - 2.4) / 40, 1e-4);
    EXPECT_NEAR(fault.metres, 1.2, 1e-9);
}

TEST_F(CraneFaults, TheHookHasAHighestAndALowestPlace)
{
    // 45 m, less 2.25 m of rope, 1.2 m of hook and half the load.
    const Finding high = onlyFault(lift({20, 0, 0}, {20, 0, 50}), FindingKind::OutOfReach);
    EXPECT_NEAR(*high.at, 40.55 / 50, 1e-9);
    EXPECT_EQ(high.detail, "The top of the load goes 9.45 m higher than the hook can.");

    EXPECT_THAT(faultsOf({lift({20, 0, 0}, {20, 0, -21})}).findings, IsEmpty());
    EXPECT_THAT(onlyFault(lift({20, 0, 0}, {20, 0, -40}), FindingKind::OutOfReach).detail, HasSubstr("lower"));
}

TEST_F(CraneFaults, ACrawlersHookLosesHeightAsItsBoomGoesOut)
{
    addCrane(CraneKind::Crawler);
    // The tip must be 3 + 1.5 + 1 m above the centre, so 48 m above the foot, which it is up to 2 + 36 m out.
    const Finding fault = onlyFault(lift({10, 0, 45.5}, {50, 0, 45.5}), FindingKind::OutOfReach);

    EXPECT_NEAR(fault.point.x, 38, 1e-6);
}

TEST_F(CraneFaults, AChartThatEndsShortOfTheJibLimitsTheReach)
{
    addCrane(CraneKind::Tower, "20:12,30:8");
    EXPECT_THAT(onlyFault(lift({10, 0, 0}, {31, 0, 0}), FindingKind::OutOfReach).detail,
                HasSubstr("chart ends at 30 m"));
}

TEST_F(CraneFaults, RiggingCountsAndTheChartIsNeverInterpolated)
{
    Route route = lift({11, 0, 0}, {21, 0, 0}, 8);
    EXPECT_THAT(faultsOf({route}).findings, IsEmpty());

    route.riggingTonnes = 0.5;
    const Finding fault = onlyFault(route, FindingKind::OverCapacity);
    EXPECT_EQ(fault.time, day(5) + 900s);
    EXPECT_EQ(fault.detail, "Load and rigging weigh 8.5 t, and the chart allows 8 t at 21 m.");
}

TEST_F(CraneFaults, WithNoLoadGivenTheObjectsAreWeighedAndWhatIsUnknownIsSaid)
{
    Route route = lift({25, 0, 0}, {25, 0, 9}, std::nullopt);
    EXPECT_THAT(faultsOf({route}).warnings, ElementsAre(HasSubstr("task L1: the weight of 'Panel' is not known")));
    EXPECT_THAT(faultsOf({route}).findings, IsEmpty());

    route.objects = {site.addBox("A", unitCube).with("Weight", "5").id(),
                     site.addBox("B", unitCube).with("weight", "3500 kg").id()};
    EXPECT_THAT(onlyFault(route, FindingKind::OverCapacity).detail, HasSubstr("weigh 8.5 t"));
    EXPECT_THAT(faultsOf({route}).warnings, IsEmpty());

    route.objects.push_back(site.addBox("C", unitCube).with("weight", "heavy").id());
    EXPECT_THAT(onlyFault(route, FindingKind::OverCapacity).detail, HasSubstr("weigh at least 8.5 t"));
    EXPECT_THAT(faultsOf({route}).warnings, ElementsAre(HasSubstr("'A and 2 more' is not fully known")));
}

TEST_F(CraneFaults, AnIfcObjectWeighsTheGreatestOfItsOwnWeightsInKilograms)
{
    Route route = lift({25, 0, 0}, {25, 0, 9}, std::nullopt);
    route.objects = {site.addBox("Beam", unitCube)
                         .with("BaseQuantities.NetWeight", "1400")
                         .with("Steel.Gross weight", "1500")
                         .with("Steel.Assembly weight", "9000")
                         .id(),
                     site.addBox("Plate", unitCube).with("BaseQuantities.NetWeight", "0").id()};
    const LiftSummary summary = summariseLift(site.project(), route);

    EXPECT_EQ(summary.loadTonnes, 1.5);
    EXPECT_EQ(summary.unweighed, 1U);
}

TEST_F(CraneFaults, AMissingOrTypicalChartIsWarnedOf)
{
    addCrane(CraneKind::Tower, "");
    EXPECT_THAT(faultsOf({lift({9, 0, 0}, {9, 0, 1})}).warnings, ElementsAre(HasSubstr("has no load chart")));
    Crane charted = site.project().at(crane);
    charted.chart = typicalChart(charted);
    putCrane(site.project(), charted);
    EXPECT_THAT(faultsOf({lift({9, 0, 0}, {9, 0, 1})}).warnings, ElementsAre(HasSubstr("a typical load chart")));
}

TEST_F(CraneFaults, ACraneMustBeOnSiteForTheWholeLift)
{
    const std::vector<ObjectId> parts = site.project().at(crane).parts;
    const Route route = lift({9, 0, 0}, {9, 0, 1});
    linkObjects(site.project(), parts, site.addTask("C2", "Hire", day(5) + 400s, day(5) + 700s), LinkKind::Temporary);
    EXPECT_EQ(onlyFault(route, FindingKind::OutOfReach).detail, "The crane is not on site when the lift starts.");

    linkObjects(site.project(), parts, site.addTask("C1", "Hire", day(1), day(5) + 400s), LinkKind::Temporary);
    EXPECT_EQ(onlyFault(route, FindingKind::OutOfReach).time, day(5) + 700s);

    linkObjects(site.project(), parts, task, LinkKind::Temporary);
    EXPECT_THAT(faultsOf({route}).findings, IsEmpty());
}

TEST_F(CraneFaults, LiftsThatOverlapBookTheCraneTwiceButThoseThatFollowOnDoNot)
{
    const Route first = lift({9, 0, 0}, {9, 0, 1});
    Route second = first;
    second.objects = {site.addBox("Beam", unitCube).id()};
    second.task = site.addTask("L2", "Lift", day(5) + 999s, day(6));
    const TaskId other = site.addTask("X", "Other", day(1), day(9));

    const std::vector<Finding> findings = faultsOf({first, second}, {.task = task}).findings;
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings[0].kind, FindingKind::DoubleBooked);
    EXPECT_EQ(findings[0].time, day(5) + 999s);
    EXPECT_THAT(findings[0].detail, HasSubstr("TC1 is lifting 'Panel' for task L1"));
    EXPECT_THAT(faultsOf({first, second}, {.task = other}).findings, IsEmpty());

    second.fromSeconds = 1;
    EXPECT_THAT(faultsOf({first, second}).findings, IsEmpty());
}

TEST_F(CraneFaults, NoFaultThatDenseSamplingFindsIsMissedOrReportedLater)
{
    addCrane(CraneKind::Crawler, "12:30,20:40,30:20,45:10,58:5");
    Dice dice(4);
    constexpr int samples = 4000;
    int faulty = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const Box space{{-50, -50, 0}, {50, 50, 50}};
        Route route = lift(dice.pointIn(space), dice.pointIn(space), dice.between(0, 35));
        route.craneStands = {dice.within(5), dice.within(5)};
        std::map<FindingKind, double> sampled;
        for (int sample = 0; sample <= samples; ++sample) {
            const double at = static_cast<double>(sample) / samples;
            const Vec3 centre = keyAt(route.keys, at).offset - glm::mix(route.craneStands[0], route.craneStands[1], at);
            const double radius = std::hypot(centre.x, centre.y);
            if (radius < 8.999 || radius > 58.001 ||
                centre.z + 5.5 > 3 + std::sqrt(3600 - (radius - 2) * (radius - 2))) {
                sampled.emplace(FindingKind::OutOfReach, at);
            }
            const double capacity = radius < 20 ? 30 : radius < 30.001 ? 20 : radius < 45.001 ? 10 : 5;
            if (radius < 58.001 && *route.loadTonnes > capacity) {
                sampled.emplace(FindingKind::OverCapacity, at);
            }
        }
        const std::vector<LiftFault> faults = summariseLift(site.project(), route).faults;
        ASSERT_EQ(faults.size(), sampled.size()) << trial;
        for (const LiftFault& fault : faults) {
            ASSERT_NEAR(fault.at, sampled.at(fault.kind) - 0.5 / samples, 1.0 / samples) << trial;
            ++faulty;
        }
    }
    EXPECT_GT(faulty, 100);
}

TEST_F(CraneFaults, AParkedCraneClashesWithOthersButNotItselfAndItsRopeCountsOnce)
{
    site.addBox("Sign", {{16, -1, 43.5}, {17, 1, 44}});
    site.project().table<Object>().remove(load);
    const Scene scene(site.project());
    const std::vector<ObjectId> all = selectObjects(scene.project(), "");
    const std::vector<Clash> clashes = findClashes(scene, Solids(scene), {.a = all, .b = all});

    ASSERT_EQ(clashes.size(), 1U);
    EXPECT_EQ(scene.project().at(clashes[0].a).name, "TC1 rope");
}

TEST_F(CraneFaults, TheRopeOfACraneThatWasRaisedStillCountsOnce)
{
    site.addBox("Tower block", {{5, -5, 20}, {60, 5, 320}});
    Crane raised = site.project().at(crane);
    raised.heightMetres = 300;
    putCrane(site.project(), raised);
    ASSERT_GT(site.project().at(crane).parts.size(), raised.parts.size());
    const Scene scene(site.project());
    const std::vector<ObjectId> all = selectObjects(scene.project(), "");
    const auto isOfRope = [&](const Clash& clash) {
        return scene.project().at(clash.a).name == "TC1 rope" || scene.project().at(clash.b).name == "TC1 rope";
    };

    EXPECT_EQ(std::ranges::count_if(findClashes(scene, Solids(scene), {.a = all, .b = all}), isOfRope), 1);
}

} // namespace
} // namespace gantry
