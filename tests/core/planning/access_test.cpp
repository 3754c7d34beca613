#include "core/analysis/access/access_wording.h"
#include "core/analysis/rehearsal_findings.h"
#include "core/base/error.h"
#include "core/scene/cranes/crane_edits.h"
#include "core/scene/route_edits.h"
#include "tests/support/dice.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr SiteTime theStart = SiteTime::min();

/// A vessel that is lowered 10 m into its place at the origin, from day 10 to day 11.
class Access : public testing::Test {
protected:
    Access()
    {
        site.addBox("Ground", {{-50, -50, -1}, {50, 50, 0}});
        vessel = site.addBox("Vessel", {{-1, -1, 0}, {1, 1, 3}}).builtDuring(day(10), day(11)).id();
        route = addRoute(vessel, {{0, {0, 0, 10}}, {1}});
    }

    RouteId addRoute(ObjectId object, std::vector<RouteKey> keys)
    {
        const Link& link = *std::ranges::find(site.project().links(), object, &Link::object);
        return saveRoute(site.project(), {.task = link.task, .objects = {object}, .keys = std::move(keys)});
    }

    SiteBuilder::Added addLid(const std::string& name, double height = 6)
    {
        return site.addBox(name, {{-4, -4, height}, {4, 4, height + 0.01}});
    }

    RouteAccess access()
    {
        const Scene scene(site.project());
        return findAccess(scene, Solids(scene), {{route}}).at(0);
    }

    std::vector<Period> periods()
    {
        std::vector<Period> all;
        std::ranges::transform(access().windows, std::back_inserter(all), &AccessWindow::period);
        return all;
    }

    std::vector<Finding> findings(FindingKind kind)
    {
        const Scene scene(site.project());
        std::vector<Finding> all = rehearse(scene, Solids(scene), {}).findings;
        std::erase_if(all, [&](const Finding& one) { return one.kind != kind; });
        return all;
    }

    SiteBuilder site;
    ObjectId vessel;
    RouteId route;
};

TEST_F(Access, ARouteThatNothingCrossesIsAlwaysClear)
{
    site.addBox("Wall that it touches", {{1, -4, 0}, {2, 4, 8}}).presentFrom(day(20));
    addLid("Zone").with("role", "zone");

    EXPECT_THAT(periods(), ElementsAre(Period{theStart, endOfTime}));
    EXPECT_EQ(floatText(access()), "no limit");
}

TEST_F(Access, TheRoofClosesTheWindowWhenItsTaskStarts)
{
    addLid("Skylight", 7).presentFrom(day(40));
    const ObjectId roof = addLid("Roof").builtDuring(day(23), day(30)).id();

    EXPECT_THAT(periods(), ElementsAre(Period{theStart, day(23)}));
    EXPECT_EQ(access().windows[0].closedBy->object, roof);
    EXPECT_EQ(access().floatLeft, days(12));
    EXPECT_EQ(accessSentence(site.project(), access()),
              "Vessel must be in before 2027-03-23 08:00, when task T3 brings Roof. That leaves 12 days.");
    EXPECT_THAT(findings(FindingKind::OutsideAccess), IsEmpty());
}

TEST_F(Access, TemporaryAndDemolishedThingsLeaveSeveralWindows)
{
    const ObjectId old = addLid("Old roof").demolishedDuring(day(1), day(5)).id();
    addLid("Deck", 5).presentDuring(day(15), day(18));
    const ObjectId net = addLid("Net", 7).presentDuring(day(18), day(20)).id();
    addLid("Roof").presentFrom(day(30));

    EXPECT_THAT(periods(), ElementsAre(Period{day(5), day(15)}, Period{day(20), day(30)}));
    EXPECT_EQ(access().windows[0].openedBy->object, old);
    EXPECT_EQ(access().windows[1].openedBy->object, net);
    EXPECT_EQ(access().floatLeft, days(4));
}

TEST_F(Access, OfTwoThatComeAtOnceTheOneMetFirstIsNamed)
{
    addLid("Floor", 5).presentFrom(day(20));
    const ObjectId roof = addLid("Roof", 8).presentFrom(day(20)).id();

    EXPECT_EQ(access().limit->object, roof);
}

TEST_F(Access, ALateLoadIsOneFindingThatNamesItsCollisions)
{
    const ObjectId roof = addLid("Roof").presentFrom(day(7)).id();

    const std::vector<Finding> late = findings(FindingKind::OutsideAccess);
    ASSERT_EQ(late.size(), 1U);
    EXPECT_EQ(late[0].b, roof);
    EXPECT_EQ(
        rehearsalSentence(late[0]),
        "Vessel is 4 days late: it must be in before 2027-03-07 08:00, when task T2 brings Roof. That is the cause "
        "of collision " +
            findings(FindingKind::Static).at(0).code + ".");
}

TEST_F(Access, ATaskThatOutlastsItsWindowIsAFindingThoughTheLoadSlipsBy)
{
    addLid("Roof", 9).presentFrom(day(11) - 3h);

    EXPECT_THAT(findings(FindingKind::Static), IsEmpty());
    EXPECT_THAT(findings(FindingKind::OutsideAccess).at(0).detail, HasSubstr("3 hours late"));
}

TEST_F(Access, ALoadThatComesBeforeTheWayIsOpenIsEarly)
{
    addLid("Scaffold").presentDuring(day(1), day(13));

    EXPECT_EQ(access().verdict, AccessVerdict::TooEarly);
    EXPECT_EQ(access().floatLeft, days(-3));
}

TEST_F(Access, ARouteThatIsNeverClearHasOnlyItsCollision)
{
    addLid("Roof");

    EXPECT_THAT(periods(), IsEmpty());
    EXPECT_THAT(accessSentence(site.project(), access()), HasSubstr("never clear: Roof"));
    EXPECT_THAT(findings(FindingKind::OutsideAccess), IsEmpty());
}

TEST_F(Access, ALoadClosesTheWayWhereItRestsAndNotWhereItPasses)
{
    const ObjectId passer = site.addBox("Passer", {{20, -1, 5}, {22, 1, 6}}).builtDuring(day(13), day(14)).id();
    addRoute(passer, {{0, {-40, 0, 0}}, {1}});
    const ObjectId dome = addLid("Dome").builtDuring(day(2), day(3)).id();
    const TaskId lift = site.addTask("L", "Lift the dome", day(20), day(21));
    saveRoute(site.project(), {.task = lift, .objects = {dome}, .keys = {{0, {30, 30, -6}}, {0.5, {30, 30, 0}}, {1}}});

    EXPECT_THAT(periods(), ElementsAre(Period{theStart, day(20)}));
    EXPECT_EQ(access().limit->task, lift);
}

TEST_F(Access, ARoofThatOnlyTheRopeWouldMeetClosesALift)
{
    addLid("High roof", 20).presentFrom(day(25));
    EXPECT_EQ(access().floatLeft, std::nullopt);

    Route lifted = site.project().at(route);
    lifted.crane = putCrane(site.project(), {.name = "Tower",
                                             .base = {20, 0, 0},
                                             .heightMetres = 40,
                                             .lengthMetres = 30,
                                             .tailMetres = 10,
                                             .widthMetres = 2,
                                             .leastRadiusMetres = 3});
    saveRoute(site.project(), lifted);

    EXPECT_EQ(access().floatLeft, days(14));
}

TEST_F(Access, RoutesAreListedWithTheLeastFloatFirst)
{
    addLid("Roof").presentFrom(day(30));
    std::vector<RouteId> routes;
    for (const double x : {10, 20, 30}) {
        const ObjectId load = site.addBox("Pump", {{x, 0, 0}, {x + 1, 1, 1}}).builtDuring(day(10), day(11)).id();
        routes.push_back(addRoute(load, {{0, {0, 0, 10}}, {1}}));
    }
    site.addBox("Early cover", {{19, -1, 5}, {22, 2, 6}}).presentFrom(day(5));
    site.addBox("Cover", {{29, -1, 5}, {32, 2, 6}}).presentFrom(day(15));
    const Scene scene(site.project());
    const std::vector<RouteAccess> all = findAccess(scene, Solids(scene));

    std::vector<RouteId> order;
    std::ranges::transform(all, std::back_inserter(order), &RouteAccess::route);
    EXPECT_THAT(order, ElementsAre(routes[1], routes[2], route, routes[0]));
    EXPECT_EQ(sharedWindows(all).at(0).period, (Period{theStart, day(5)}));
    EXPECT_EQ(findAccess(scene, Solids(scene), {.threads = 1}), all);
}

TEST_F(Access, ADayIsInAWindowExactlyIfARehearsalOnThatDayFindsNoCollision)
{
    Dice dice(10);
    for (int number = 0; number < 40; ++number) {
        const Vec3 corner = dice.pointIn({{-6, -6, 3.5}, {3, 3, 12}});
        const int first = static_cast<int>(dice.below(60));
        site.addBox("Thing", {corner, corner + 2.0})
            .presentDuring(day(first), day(first + 1 + static_cast<int>(dice.below(8))));
    }
    const std::vector<Period> windows = periods();
    ASSERT_GT(windows.size(), 3U);
    for (int number = 0; number < 70; ++number) {
        Task task = site.project().at(site.project().at(route).task);
        task.start = day(number) + 1h;
        task.finish = day(number) + 2h;
        site.project().put(task);

        const bool isInside = std::ranges::any_of(windows, [&](const Period& one) { return one.contains(task.start); });
        EXPECT_EQ(findings(FindingKind::Static).empty(), isInside) << number;
        EXPECT_EQ(findings(FindingKind::OutsideAccess).empty(), isInside) << number;
    }
}

} // namespace
} // namespace gantry
