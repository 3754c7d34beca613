#include "core/analysis/rehearsal.h"

#include "core/analysis/support.h"
#include "core/schedule/task_queries.h"
#include "tests/support/dice.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

#include <set>

namespace gantry {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const Box column{{0, 0, 0}, {1, 1, 3}};
const Box beam{{0, 0, 3}, {5, 1, 3.5}};
const Box deck{{0, 0, 3.5}, {5, 5, 3.7}};

Box movedBy(const Box& box, const Vec3& offset)
{
    return {box.min + offset, box.max + offset};
}

class Sequence : public testing::Test {
protected:
    void addGround() { site.addBox("Ground", {{-50, -50, -10}, {50, 50, 0}}); }

    std::vector<Finding> faults(const RehearsalQuery& query = {})
    {
        const Scene scene(site.project());
        return findSequenceFaults(scene, Solids(scene), query).findings;
    }

    /// "unsupported Beam T2 2027-03-01"
    std::vector<std::string> lines(const RehearsalQuery& query = {})
    {
        std::vector<std::string> all;
        for (const Finding& fault : faults(query)) {
            all.push_back(std::string(wordFor(fault.kind)) + " " + (fault.a ? site.project().at(fault.a).name : "-") +
                          " " + site.project().at(fault.task).code + " " + formatDate(*fault.time));
        }
        return all;
    }

    TaskId task(const std::string& code) { return taskWithCode(site.project(), code).id; }
    void link(ObjectId object, TaskId to) { site.project().put(Link{.object = object, .task = to}); }

    SiteBuilder site;
};

TEST_F(Sequence, ABeamBuiltBeforeItsColumnIsNamedWithWhatItWaitsFor)
{
    addGround();
    const ObjectId support = site.addBox("Column", column).builtDuring(day(8), day(9)).id();
    site.addBox("Beam", beam).builtDuring(day(1), day(2));

    ASSERT_THAT(lines(), ElementsAre("unsupported Beam T2 2027-03-01"));
    const Finding fault = faults().front();
    EXPECT_EQ(fault.b, support);
    EXPECT_EQ(fault.otherTask, task("T1"));
    EXPECT_THAT(fault.periods, ElementsAre(Period{day(1), day(8)}));
    EXPECT_EQ(fault.detail, "Beam has nothing to hold it up until Column comes on 2027-03-08.");
}

TEST_F(Sequence, WorkInTheRightOrderIsSoundEvenWhereTasksOverlap)
{
    addGround();
    site.addBox("Column", column).builtDuring(day(1), day(5));
    site.addBox("Beam", beam).builtDuring(day(3), day(6));
    site.addBox("Deck", deck).builtDuring(day(3), day(9));

    EXPECT_THAT(lines(), IsEmpty());
}

TEST_F(Sequence, ATaskThatHasSomewhereToStartNeedsTheRestOnlyByItsFinish)
{
    addGround();
    site.addBox("Near column", column).builtDuring(day(1), day(2));
    site.addBox("Near beam", beam).builtDuring(day(3), day(10));
    site.addBox("Far column", movedBy(column, {10, 0, 0})).builtDuring(day(6), day(7));
    link(site.addBox("Far beam", movedBy(beam, {10, 0, 0})).id(), task("T2"));
    EXPECT_THAT(lines(), IsEmpty());

    link(site.addBox("Stray beam", movedBy(beam, {20, 0, 0})).id(), task("T2"));
    EXPECT_THAT(lines(), ElementsAre("unsupported Stray beam T2 2027-03-03"));
}

TEST_F(Sequence, WhatIsLeftOnADemolishedColumnOrAStruckPropIsBlamedOnThatTask)
{
    addGround();
    site.addBox("Old column", column).demolishedDuring(day(3), day(5));
    site.addBox("Old beam", beam).demolishedDuring(day(20), day(21));
    site.addBox("Prop", movedBy(column, {10, 0, 0})).presentDuring(day(1), day(9));
    site.addBox("New beam", movedBy(beam, {10, 0, 0})).builtDuring(day(2), day(3));

    EXPECT_THAT(lines(), ElementsAre("unsupported Old beam T1 2027-03-05", "unsupported New beam T3 2027-03-09"));
    EXPECT_EQ(faults().back().detail, "New beam is left with nothing to hold it up when Prop goes.");
    EXPECT_THAT(lines({.task = task("T3")}), ElementsAre("unsupported New beam T3 2027-03-09"));

    site.addBox("New column", movedBy(column, {14, 0, 0})).builtDuring(day(9), day(10));
    EXPECT_EQ(lines().size(), 1);
}

TEST_F(Sequence, WhatAlwaysStandsHoldsAndIsNeverAtFault)
{
    addGround();
    site.addBox("Beam", beam);
    site.addBox("Deck", deck).builtDuring(day(1), day(2));
    site.addBox("Old sign", movedBy(beam, {10, 0, 0})).demolishedDuring(day(5), day(6));
    site.addBox("Lamp", movedBy(beam, {20, 0, 0})).builtDuring(day(1), day(2)).with("support", "Ground");

    EXPECT_THAT(lines(), IsEmpty());
}

TEST_F(Sequence, AGroutGapIsContactAndSoIsBeingBuried)
{
    addGround();
    site.addBox("Grouted", movedBy(column, {0, 0, 0.02})).builtDuring(day(1), day(2));
    site.addBox("Drain", {{5, 0, -3}, {9, 1, -2}}).builtDuring(day(1), day(2));
    site.addBox("Hovering", movedBy(column, {10, 0, 0.04})).builtDuring(day(1), day(2));

    EXPECT_THAT(lines(), ElementsAre("unsupported Hovering T3 2027-03-01"));
    EXPECT_THAT(lines({.toleranceMetres = 0.05}), IsEmpty());
}

TEST_F(Sequence, WithNoGroundInTheModelWhatIsLowestStandsOnSoil)
{
    for (const Vec3& origin : {Vec3(0), Vec3(400'000, 6'000'000, 120)}) {
        site = SiteBuilder();
        site.addBox("Beam", movedBy(beam, origin)).builtDuring(day(1), day(2));
        site.addBox("Column", movedBy(column, origin)).builtDuring(day(3), day(4));

        EXPECT_THAT(lines(), ElementsAre("unsupported Beam T1 2027-03-01"));
    }
}

TEST_F(Sequence, AFootingAtAnyDepthStandsOnSoilButABasementFloorDoesNot)
{
    site.addBox("Raft", {{0, 0, -7}, {9, 9, -6}}).builtDuring(day(1), day(2));
    site.addBox("Footing", {{20, 0, -2}, {22, 2, 1}}).builtDuring(day(1), day(2));
    site.addBox("Floor", {{0, 0, -3}, {9, 9, -2.8}}).builtDuring(day(3), day(4));
    site.addBox("Wall", {{0, 0, -6}, {0.3, 9, -3}}).builtDuring(day(8), day(9));

    EXPECT_THAT(lines(), ElementsAre("unsupported Floor T3 2027-03-03"));
}

TEST_F(Sequence, AFootingUnderATerrainSheetStandsOnSoil)
{
    site.addBox("Terrain", {{-50, -50, 120}, {50, 50, 120.001}});
    site.addBox("Pile", {{0, 0, 100}, {1, 1, 118}}).builtDuring(day(1), day(2));
    site.addBox("Footing", {{9, 0, 117}, {11, 2, 118}}).builtDuring(day(1), day(2));

    EXPECT_THAT(lines(), IsEmpty());
}

TEST_F(Sequence, AZoneNeitherHoldsNorNeedsHolding)
{
    addGround();
    site.addBox("Zone", column).with("role", "zone");
    site.addBox("High zone", movedBy(beam, {9, 0, 9})).with("role", "zone").presentDuring(day(1), day(2));
    site.addBox("Beam", beam).builtDuring(day(1), day(2));

    EXPECT_THAT(lines(), ElementsAre("unsupported Beam T2 2027-03-01"));
}

TEST_F(Sequence, ALoadNeedsSupportAndGivesItOnlyOnceItIsSetDown)
{
    addGround();
    site.addBox("Column", column).builtDuring(day(8), day(9));
    const ObjectId load = site.addBox("Beam", beam).builtDuring(day(1), day(2)).id();
    const TaskId lift = site.addTask("Lift", "Lift", day(10), day(11));
    Route route{.task = lift, .objects = {load}, .keys = {{0, {0, 0, 20}}, {1}}};
    route.id = site.project().put(route);
    EXPECT_THAT(lines(), IsEmpty());

    site.addBox("Deck", deck).builtDuring(day(9), day(10));
    EXPECT_THAT(lines(), ElementsAre("unsupported Deck T4 2027-03-09"));

    route.keys.back().offset = {0, 0, 9};
    site.project().put(route);
    EXPECT_THAT(lines(), ElementsAre("unsupported Deck T4 2027-03-09", "unsupported Beam Lift 2027-03-11"));
}

TEST_F(Sequence, ACraneIsHeldAsAWhole)
{
    addGround();
    const ObjectId mast = site.addBox("Mast", column).presentDuring(day(1), day(9)).id();
    const ObjectId hook = site.addBox("Hook", movedBy(unitCube, {9, 0, 2})).presentDuring(day(1), day(9)).id();
    site.project().put(Crane{.name = "Tower",
                             .heightMetres = 3,
                             .lengthMetres = 10,
                             .tailMetres = 2,
                             .widthMetres = 1,
                             .parts = {mast, hook}});

    EXPECT_THAT(lines(), IsEmpty());
}

TEST_F(Sequence, AFloatingClusterIsOneFindingAndOneTaskGivesAtMostTen)
{
    addGround();
    const TaskId tower = site.addTask("A", "Tower", day(1), day(2));
    const TaskId lamps = site.addTask("B", "Lamps", day(3), day(4));
    for (int index = 30; index > 0; --index) {
        link(site.addBox("Block " + std::to_string(index), movedBy(unitCube, {0, 0, index})).id(), tower);
        link(site.addBox("Lamp", movedBy(unitCube, {9, 0, 2 * index})).id(), lamps);
    }

    const std::vector<Finding> found = faults();

    ASSERT_EQ(found.size(), 11);
    EXPECT_THAT(found.front().detail, HasSubstr("Block 1, with 29 more objects on it,"));
    EXPECT_THAT(found.back().detail, HasSubstr("the same in 20 more places"));
}

TEST_F(Sequence, RemovalBeforeBuildingIsFound)
{
    site.addBox("Shed", unitCube).demolishedDuring(day(1), day(2)).builtDuring(day(8), day(9));
    site.addBox("Cabin", movedBy(unitCube, {5, 0, 0})).builtDuring(day(1), day(2)).demolishedDuring(day(2), day(3));

    EXPECT_THAT(lines(), ElementsAre("removed-before-built Shed T1 2027-03-01"));
}

TEST_F(Sequence, ADependencyThatTheDatesBreakIsFoundUnlessBothAreHistory)
{
    Project& project = site.project();
    const TaskId first = site.addTask("A", "Pour", day(1), day(5) + 9h);
    const TaskId second = site.addTask("B", "Strike", day(8), day(9));
    project.put(Dependency{.predecessor = first, .successor = second, .lagHours = 16});
    project.put(Dependency{.predecessor = first, .successor = second, .type = DependencyType::FinishFinish});

    ASSERT_THAT(lines(), ElementsAre("dependency - B 2027-03-08"));
    EXPECT_EQ(faults().front().detail, "B 'Strike' starts 2 working days too soon for its dependency A FS+2d.");

    for (Task done : Table<Task>(project.tasks())) {
        done.actualFinish = done.finish;
        project.put(done);
    }
    EXPECT_THAT(lines(), IsEmpty());
}

/// Floods from the ground through cubes on a grid, which touch if they are neighbours in any direction.
std::set<ObjectId> floatingAt(Scene& scene, SiteTime time)
{
    scene.setTime(time);
    std::vector<std::size_t> held{0};
    std::set<std::size_t> loose;
    for (std::size_t item = 1; item < scene.items().size(); ++item) {
        if (scene.isPresent(item)) {
            loose.insert(item);
        }
    }
    for (std::size_t next = 0; next < held.size(); ++next) {
        for (const std::size_t item : std::set(loose)) {
            if (scene.items()[item].bounds.grown(0.01).overlaps(scene.items()[held[next]].bounds)) {
                held.push_back(item);
                loose.erase(item);
            }
        }
    }
    std::set<ObjectId> objects;
    for (const std::size_t item : loose) {
        objects.insert(scene.items()[item].object->id);
    }
    return objects;
}

TEST_F(Sequence, EveryCubeThatAFloodFromTheGroundMissesIsCountedOnThatDay)
{
    Dice dice(11);
    std::size_t seen = 0;
    for (int round = 0; round < 30; ++round) {
        site = SiteBuilder();
        addGround();
        for (int cube = 0; cube < 70; ++cube) {
            const Vec3 place(dice.below(7), dice.below(3), dice.below(6));
            const int first = 1 + static_cast<int>(dice.below(12));
            site.addBox("Cube", movedBy(unitCube, place))
                .presentDuring(day(first), day(first + 1 + int(dice.below(14))));
        }
        Scene scene(site.project());
        const std::vector<Floating> found = findFloating(scene, Solids(scene), 0.001);

        std::set<ObjectId> before;
        for (int number = 1; number < 30; ++number) {
            const std::set<ObjectId> now = floatingAt(scene, day(number));
            std::size_t counted = 0;
            for (const Floating& one : found) {
                counted += one.period.start == day(number) ? one.others + 1 : 0;
                ASSERT_TRUE(!one.period.contains(day(number)) || now.contains(one.object)) << round << " " << number;
                ASSERT_TRUE(one.period.finish != day(number) || !now.contains(one.object)) << round << " " << number;
            }
            ASSERT_EQ(counted, std::ranges::count_if(now, [&](ObjectId one) { return !before.contains(one); }));
            seen += counted;
            before = now;
        }
    }
    EXPECT_GT(seen, 300);
}

} // namespace
} // namespace gantry
