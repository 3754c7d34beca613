#include "core/scene/scene.h"
#include "core/scene/telling_date.h"
#include "core/schedule/task_queries.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

#include <random>

namespace gantry {
namespace {

using enum ObjectState;
using testing::ElementsAre;

std::vector<ObjectState> statesOn(const Project& project, std::initializer_list<int> days)
{
    Scene scene(project);
    std::vector<ObjectState> states;
    for (const int number : days) {
        scene.setTime(day(number));
        states.push_back(scene.state(0));
    }
    return states;
}

TEST(Scene, AnObjectWithNoLinkAlwaysStands)
{
    SiteBuilder site;
    site.addBox("Rock", unitCube);
    EXPECT_THAT(statesOn(site.project(), {-900, 900}), ElementsAre(Standing, Standing));
}

TEST(Scene, WorkRunsFromItsStartUpToItsFinish)
{
    SiteBuilder built;
    built.addBox("Wall", unitCube).builtDuring(day(2), day(4));
    EXPECT_THAT(statesOn(built.project(), {1, 2, 3, 4}), ElementsAre(Absent, Building, Building, Standing));

    SiteBuilder demolished;
    demolished.addBox("Shed", unitCube).demolishedDuring(day(2), day(4));
    EXPECT_THAT(statesOn(demolished.project(), {1, 2, 3, 4}), ElementsAre(Standing, Removing, Removing, Absent));

    SiteBuilder temporary;
    temporary.addBox("Scaffold", unitCube).presentDuring(day(2), day(4));
    EXPECT_THAT(statesOn(temporary.project(), {1, 2, 3, 4}), ElementsAre(Absent, Temporary, Temporary, Absent));
}

TEST(Scene, AnObjectCanBeBuiltDemolishedAndBuiltAgain)
{
    SiteBuilder site;
    site.addBox("Hatch", unitCube)
        .demolishedDuring(day(6), day(8))
        .builtDuring(day(10), day(12))
        .builtDuring(day(2), day(4));
    EXPECT_THAT(statesOn(site.project(), {1, 3, 5, 7, 9, 11, 13}),
                ElementsAre(Absent, Building, Standing, Removing, Absent, Building, Standing));
    EXPECT_THAT(presence(Scene(site.project()).work(0)),
                ElementsAre(Period{day(2), day(8)}, Period{day(10), endOfTime}));
}

TEST(Scene, StartsAsTheFinishedPlant)
{
    SiteBuilder site;
    site.addBox("Wall", unitCube).builtDuring(day(2), day(4));
    site.addBox("Scaffold", unitCube).presentDuring(day(2), day(4));
    const Scene scene(site.project());
    EXPECT_EQ(scene.state(0), Standing);
    EXPECT_EQ(scene.state(1), Absent);
}

TEST(Scene, BaselineDatesDriveTheModelWhenAsked)
{
    SiteBuilder site;
    site.addBox("Wall", unitCube).builtDuring(day(10), day(12));
    Task task = *site.project().tasks().begin();
    task.baselineStart = day(1);
    task.baselineFinish = day(3);
    site.project().put(task);

    Scene scene(atBaseline(site.project()));
    scene.setTime(day(5));
    EXPECT_EQ(scene.state(0), Standing);
}

TEST(Scene, FollowsAnEditAndKeepsItsTime)
{
    SiteBuilder site;
    site.addGroup("Walls");
    const ObjectId wall = site.addBox("Wall", unitCube).builtDuring(day(2), day(4)).id();
    Scene scene(site.project());
    scene.setTime(day(3));

    Object moved = site.project().at(wall);
    moved.pose.position.x += 10;
    site.project().put(moved);
    scene.setProject(site.project());

    ASSERT_EQ(scene.itemOf(wall), 0U);
    EXPECT_EQ(scene.bounds(), (Box{{10, 0, 0}, {11, 1, 1}}));
    EXPECT_EQ(scene.state(0), Building);
}

TEST(Scene, StatesIgnoreTheOrderOfLinksAndAgreeWithPresence)
{
    std::mt19937 random(7);
    const auto upTo = [&](unsigned limit) { return static_cast<int>(random() % limit); };
    for (int round = 0; round < 2000; ++round) {
        std::vector<Work> work(static_cast<std::size_t>(upTo(4)));
        for (Work& one : work) {
            const int start = upTo(8);
            one = {{day(start), day(start + upTo(4))}, static_cast<LinkKind>(upTo(3))};
        }
        const std::vector<Period> periods = presence(work);
        const std::vector<Work> reversed(work.rbegin(), work.rend());
        for (int number = -1; number < 13; ++number) {
            const bool within = std::ranges::any_of(periods, [&](Period one) { return one.contains(day(number)); });
            ASSERT_EQ(stateAt(work, day(number)), stateAt(reversed, day(number)));
            ASSERT_EQ(stateAt(work, day(number)) != Absent, within);
        }
    }
}

TEST(TellingDate, ShowsWorkUnderWayBesideWorkDone)
{
    SiteBuilder site;
    site.addBox("Slab", unitCube).builtDuring(day(1), day(10));
    site.addBox("Wall", unitCube).builtDuring(day(20), day(30));
    site.addTask("Z", "Paperwork", day(30), day(100));

    EXPECT_TRUE((Period{day(20), day(30)}.contains(tellingDate(Scene(site.project())))));
}

} // namespace
} // namespace gantry
