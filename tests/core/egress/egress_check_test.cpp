#include "core/analysis/egress/egress_edits.h"
#include "core/analysis/egress/egress_findings.h"
#include "core/base/error.h"
#include "core/schedule/task_queries.h"
#include "tests/core/roam/roam_site.h"
#include "tests/support/dice.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A wall across the site at X = 0, with a near gate at Y = 0 and a far one at Y = 15. The muster point is east of it.
class TwoGates : public RoamSite {
public:
    TwoGates()
    {
        for (const auto& [from, to] : {std::pair(-20.0, -1.0), {1.0, 14.0}, {16.0, 20.0}}) {
            addBox("Wall", {{0, from, 0}, {0.2, to, 3}});
        }
        project().put(EgressPoint{.name = "Yard", .point = {10, 0, 0}});
        work = addTask("W", "Work", day(1), day(40));
    }

    Added shut(const std::string& name, double y) { return addBox(name, {{0, y - 1, 0}, {0.2, y + 1, 2}}); }

    void addPlace(const Vec3& point, TaskId task, std::optional<double> limit = {})
    {
        project().put(EgressPoint{{}, "Pit", EgressPointKind::Work, point, task, limit});
    }

    EgressCheck check(const EgressQuery& query = {})
    {
        const Scene scene(project());
        return checkEgress(scene, Solids(scene), query);
    }

    std::vector<Finding> findings(const EgressQuery& query = {}) { return egressFindings(project(), check(query)); }

    TaskId work;
};

TEST(EgressCheck, GivesTheDaysOnWhichAPlaceIsTooFarOrCutOffAndWhatCausesEach)
{
    TwoGates site;
    site.shut("Near hoarding", 0).presentDuring(day(5), day(20));
    site.shut("Far hoarding", 15).presentDuring(day(10), day(12));
    site.addPlace({-10, 0, 0}, site.work, 30);

    const std::vector<Finding> found = site.findings();

    ASSERT_EQ(found.size(), 2);
    EXPECT_EQ(found[0].kind, FindingKind::TooFar);
    EXPECT_EQ(found[0].bName, "Near hoarding");
    EXPECT_THAT(found[0].periods, ElementsAre(Period{day(5), day(10)}, Period{day(12), day(20)}));
    EXPECT_NEAR(found[0].metres, 2 * std::hypot(10, 14.3), 0.5);
    EXPECT_EQ(found[1].kind, FindingKind::CutOff);
    EXPECT_THAT(found[1].periods, ElementsAre(Period{day(10), day(12)}));
    EXPECT_EQ(found[1].otherTask, site.work);
    EXPECT_EQ(found[1].detail, "Pit is cut off from 2027-03-10 to 2027-03-12: " +
                                   describeTask(site.project().at(found[1].task)) + " puts Far hoarding in the way");
    EXPECT_EQ(site.project().at(found[1].task).start, day(10));
    EXPECT_NEAR(found[1].point.x, -0.3, 0.3);
}

TEST(EgressCheck, BlamesWhatCannotBeGotRoundAndNotTheFirstThingMet)
{
    TwoGates site;
    site.shut("Old gate", 15);
    site.addBox("Crate", {{-6, -1, 0}, {-5, 1, 1}}).presentFrom(day(5));
    site.shut("Hoarding", 0).presentFrom(day(5));
    site.addBox("Skip", {{5, -1, 0}, {6, 1, 1}}).presentFrom(day(5));
    site.addPlace({-10, 0, 0}, {});

    const std::vector<Finding> found = site.findings();

    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(found[0].bName, "Hoarding");
    EXPECT_THAT(found[0].detail, HasSubstr("from 2027-03-05 on"));
}

TEST(EgressCheck, LooksBackForTheCauseWhenWorkStartsInAPlaceThatIsAlreadyCutOff)
{
    TwoGates site;
    site.shut("Near hoarding", 0).presentFrom(day(3));
    site.shut("Far hoarding", 15).presentFrom(day(7));
    for (int number = 8; number < 20; ++number) {
        site.addBox("Stock", {{10, -10, 0}, {11, -9, 1}}).presentDuring(day(number), day(number + 1));
    }
    site.addPlace({-10, 0, 0}, site.addTask("L", "Late work", day(25), day(30)));

    const std::vector<Finding> found = site.findings();

    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(found[0].bName, "Far hoarding");
    EXPECT_THAT(found[0].periods, ElementsAre(Period{day(25), day(30)}));
}

TEST(EgressCheck, BlamesTheTaskThatTakesAwayTheOnlyRamp)
{
    TwoGates site;
    site.addBox("Deck", {{5, 5, 0}, {9, 9, 1}});
    site.addMesh("Ramp", boxMesh({4.2, 1.5, 0.1}), {{11, 7, 0.45}, glm::angleAxis(std::atan(0.25), Vec3(0, 1, 0))})
        .demolishedDuring(day(8), day(9));
    site.addPlace({7, 7, 1}, site.work);

    const std::vector<Finding> found = site.findings();

    ASSERT_EQ(found.size(), 1);
    EXPECT_THAT(found[0].detail, HasSubstr("takes away Ramp"));
    EXPECT_THAT(found[0].periods, ElementsAre(Period{day(9), day(40)}));
}

TEST(EgressCheck, BlamesTheRouteThatSetsALoadDownInTheGate)
{
    TwoGates site;
    site.shut("Old gate", 15);
    const TaskId lift = site.addTask("L", "Set the tank", day(6), day(6) + std::chrono::hours(3));
    const ObjectId tank = site.shut("Tank", 0).id();
    site.project().put(Route{.task = lift, .objects = {tank}, .keys = {{0, {8, -9, 0}}, {1}}});
    site.addPlace({-10, 0, 0}, site.work);

    const std::vector<Finding> found = site.findings();

    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(found[0].b, tank);
    EXPECT_EQ(found[0].task, lift);
}

TEST(EgressCheck, ChecksAWorkZoneDuringItsTaskFromWhereOneCanGetOutOfIt)
{
    TwoGates site;
    site.shut("Old gate", 15);
    site.shut("Hoarding", 0).presentDuring(day(10), day(30));
    site.addBox("Zone", {{-14, -4, -0.4}, {-6, 4, 2}}).with("role", "zone").presentDuring(day(5), day(15));
    for (const Box& side : {Box{{-12, -2, 0}, {-8, -1.9, 2}}, Box{{-12, 1.9, 0}, {-8, 2, 2}},
                            Box{{-12, -2, 0}, {-11.9, 2, 2}}, Box{{-8.1, -2, 0}, {-8, 2, 2}}}) {
        site.addBox("Tank", side);
    }

    const std::vector<Finding> found = site.findings();

    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(found[0].aName, "Zone");
    EXPECT_EQ(found[0].bName, "Hoarding");
    EXPECT_THAT(found[0].periods, ElementsAre(Period{day(10), day(15)}));
}

TEST(EgressCheck, GoesToTheNearestMusterPointThatIsInUseAndWithinItsLimit)
{
    TwoGates site;
    const TaskId early = site.addTask("M", "Early works", day(1), day(10));
    const EgressPointId near = site.project().put(EgressPoint{.name = "Near", .point = {-15, 0, 0}, .task = early});
    site.project().put(EgressPoint{.name = "Shelter", .point = {-10, 8, 0}, .limitMetres = 6});
    site.addPlace({-10, 0, 0}, site.work);

    const std::vector<EgressSpell> spells = site.check().places.at(0).spells;

    ASSERT_EQ(spells.size(), 2);
    EXPECT_EQ(spells[0].muster, near);
    EXPECT_EQ(site.project().at(spells[1].muster).name, "Yard");
    EXPECT_EQ(spells[1].state, EgressState::Clear);
    EXPECT_THAT(site.findings({.limitMetres = 5.5}), ElementsAre(testing::Field(&Finding::kind, FindingKind::TooFar)));
}

TEST(EgressCheck, WarnsOfPointsWhereNobodyCanStandAndRaisesNoFalseAlarm)
{
    TwoGates site;
    site.addBox("Deck", {{5, 5, 2}, {9, 9, 2.2}}).presentFrom(day(50));
    site.project().put(EgressPoint{.name = "Walled", .point = {0.1, 5, 0}});
    site.addPlace({7, 7, 2.2}, site.work);
    site.project().put(EgressPoint{{}, "Trench", EgressPointKind::Work, {5, 0, 0}, site.work});

    const EgressCheck check = site.check();

    EXPECT_THAT(egressFindings(site.project(), check), IsEmpty());
    EXPECT_THAT(check.warnings,
                ElementsAre(HasSubstr("'Walled' is inside a solid"), HasSubstr("'Pit' is off the floor")));
}

TEST(EgressCheck, MapsAndSearchesAgainOnlyForChangesThatMatter)
{
    TwoGates site;
    site.addPlace({-10, 0, 0}, site.work);
    const EgressCheck bare = site.check({.search = {.threads = 1}});
    for (int number = 2; number < 30; ++number) {
        site.addBox("Roof", {{-9, -9, 12}, {9, 9, 13}}).presentDuring(day(number), day(number + 1));
    }

    const EgressCheck busy = site.check({.search = {.threads = 1}});

    EXPECT_GT(busy.dates, 25);
    EXPECT_EQ(busy.searches, 1);
    EXPECT_EQ(busy.tilesMapped, bare.tilesMapped);
}

TEST(EgressCheck, AgreesWithStartingAfreshAtEachDateOfRandomSchedules)
{
    Dice dice(34);
    std::size_t faults = 0;
    for (int trial = 0; trial < 4; ++trial) {
        TwoGates site;
        for (int part = 0; part < 16; ++part) {
            const Vec3 size = dice.pointIn({{0.2, 0.2, 0.1}, {7, 3, 2}});
            const int start = static_cast<int>(dice.below(30));
            const Vec3 place = part < 4 ? Vec3(0, 15 * (part % 2), 0.5) : dice.pointIn({{-15, -8, 0}, {15, 18, 1.5}});
            site.addMesh("Stock", boxMesh(size), {place, turnAboutZ(dice.between(0, 3))})
                .presentDuring(day(start), day(start + 1 + static_cast<int>(dice.below(20))));
        }
        site.addPlace({-10, 0, 0}, trial % 2 == 0 ? TaskId() : site.addTask("L", "Late", day(15), day(35)), 28);

        const EgressCheck check = site.check();

        EXPECT_TRUE(check.places == site.check({.search = {.threads = 1}, .fromScratch = true}).places) << trial;
        faults += egressFindings(site.project(), check).size();
    }
    EXPECT_GT(faults, 2);
}

TEST(EgressPoints, AreNamedCheckedAndRemoved)
{
    Project project;
    putEgressPoint(project, {}).applyTo(project);
    putEgressPoint(project, {.kind = EgressPointKind::Work}).applyTo(project);

    EXPECT_EQ(egressPointNamed(project, "work PLACE 1").kind, EgressPointKind::Work);
    EXPECT_THROW(putEgressPoint(project, {.name = "muster point 1"}), Error);
    EXPECT_THROW(putEgressPoint(project, {.point = {1e12, 0, 0}}), Error);
    EXPECT_THROW(putEgressPoint(project, {.limitMetres = 0}), Error);
    EXPECT_THROW(putEgressPoint(project, {.task = TaskId{7}}), Error);
    removeEgressPoint(project, egressPointNamed(project, "Muster point 1").id).applyTo(project);
    EXPECT_FALSE(hasMusterPoints(project));
}

} // namespace
} // namespace gantry
