#include "core/analysis/clash_finder.h"

#include "core/collision/pair/distance.h"
#include "core/collision/pair/overlap.h"
#include "tests/support/dice.h"
#include "tests/support/errors.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

#include <cmath>

namespace gantry {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

/// An empty selection stands for every object.
std::vector<Clash> clashesIn(SiteBuilder& site, ClashQuery query = {}, const Progress& progress = {})
{
    for (std::vector<ObjectId>* selection : {&query.a, &query.b}) {
        if (selection->empty()) {
            for (const Object& object : site.project().objects()) {
                selection->push_back(object.id);
            }
        }
    }
    const Scene scene(site.project());
    return findClashes(scene, Solids(scene), query, progress);
}

Box cubeAt(double x)
{
    return {{x, 0, 0}, {x + 1, 1, 1}};
}

/// Boxes on a coarse grid, so that many touch or coincide, and some turned ones among them.
void crowd(SiteBuilder& site, int count)
{
    Dice dice(5);
    for (int index = 0; index < count; ++index) {
        const Vec3 corner = glm::floor(dice.pointIn({Vec3(0), Vec3(7)}));
        const Vec3 size = glm::ceil(dice.pointIn({Vec3(0), Vec3(2, 2, 1)}));
        const Quat turn = index % 5 == 0 ? glm::angleAxis(1.0, dice.direction()) : Quat(1, 0, 0, 0);
        site.addMesh("Box", boxMesh(size), {Vec3(5e5, 4.5e6, 0) + corner + size / 2.0, turn});
    }
}

TEST(ClashFinder, ReportsAnOverlapOnceWithItsDepthAndPlace)
{
    SiteBuilder site;
    const ObjectId slab = site.addBox("Slab", {{-3, -3, -0.3}, {3, 3, 0}}).id();
    const ObjectId column = site.addBox("Column", {{0, 0, -0.02}, {0.4, 0.4, 3}}).id();
    site.addBox("Standing column", {{1, 1, 0}, {1.4, 1.4, 3}});

    const std::vector<Clash> clashes = clashesIn(site);

    ASSERT_THAT(clashes, SizeIs(1));
    EXPECT_EQ(clashes[0].a, slab);
    EXPECT_EQ(clashes[0].b, column);
    EXPECT_EQ(clashes[0].kind, FindingKind::Hard);
    EXPECT_NEAR(clashes[0].metres, 0.02, 1e-6);
    EXPECT_TRUE(Box({{0, 0, -0.02}, {0.4, 0.4, 0}}).grown(1e-6).overlaps({clashes[0].point, clashes[0].point}));
    EXPECT_THAT(clashes[0].periods, ElementsAre(Period{SiteTime::min(), endOfTime}));
    EXPECT_THAT(clashesIn(site, {.toleranceMetres = 0.03}), IsEmpty());
}

TEST(ClashFinder, TakesOneObjectFromEachSelection)
{
    SiteBuilder site;
    const ObjectId first = site.addBox("First", cubeAt(0)).id();
    const ObjectId second = site.addBox("Second", cubeAt(0.2)).id();
    const ObjectId third = site.addBox("Third", cubeAt(0.4)).id();
    const auto pairs = [&](const std::vector<ObjectId>& a, const std::vector<ObjectId>& b) {
        std::vector<std::pair<ObjectId, ObjectId>> found;
        for (const Clash& clash : clashesIn(site, {.a = a, .b = b})) {
            found.emplace_back(clash.a, clash.b);
        }
        return found;
    };

    EXPECT_THAT(pairs({third}, {first, second}), ElementsAre(std::pair(third, first), std::pair(third, second)));
    EXPECT_THAT(pairs({third, second, second}, {}),
                ElementsAre(std::pair(second, first), std::pair(second, third), std::pair(third, first)));
    EXPECT_THAT(pairs({first}, {first, ObjectId{999}, site.addGroup("Group").id()}), IsEmpty());
}

TEST(ClashFinder, ScaffoldStruckAsTheWallRisesDoesNotClashWithIt)
{
    SiteBuilder site;
    site.addBox("Scaffold", cubeAt(0)).presentDuring(day(1), day(5));
    site.addBox("Wall", cubeAt(0.5)).presentFrom(day(5));

    EXPECT_THAT(clashesIn(site), IsEmpty());
}

TEST(ClashFinder, GivesEveryPeriodInWhichBothArePresent)
{
    SiteBuilder site;
    site.addBox("Crane", cubeAt(0)).presentDuring(day(1), day(8)).presentDuring(day(20), day(25));
    site.addBox("Wall", cubeAt(0.5)).presentFrom(day(6));

    const std::vector<Clash> clashes = clashesIn(site);

    ASSERT_THAT(clashes, SizeIs(1));
    EXPECT_THAT(clashes[0].periods, ElementsAre(Period{day(6), day(8)}, Period{day(20), day(25)}));
    EXPECT_EQ(clashesIn(site, {.on = day(21)}), clashes);
    EXPECT_THAT(clashesIn(site, {.on = day(8)}), IsEmpty());
}

TEST(ClashFinder, DoorsClashAndZonesDoNot)
{
    SiteBuilder site;
    site.addBox("Wall", cubeAt(0));
    site.addBox("Laydown", cubeAt(0.5)).with("role", "zone");
    const ObjectId door = site.addBox("Door", cubeAt(-0.5)).with("role", "door").id();
    const Scene scene(site.project());
    ASSERT_EQ(scene.items()[1].role, ObjectRole::Zone);
    ASSERT_EQ(scene.items()[2].role, ObjectRole::Door);

    EXPECT_THAT(clashesIn(site, {.clearanceMetres = 1}), ElementsAre(testing::Field(&Clash::b, door)));
}

TEST(ClashFinder, AClearanceAddsNearAndTouchingPairsToTheOthers)
{
    SiteBuilder site;
    const ObjectId cube = site.addBox("Cube", cubeAt(0)).id();
    for (const double x : {0.0, 0.9, 1.0, 1.03, 1.05}) {
        site.addBox("Other", cubeAt(x));
    }

    const std::vector<Clash> clashes = clashesIn(site, {.a = {cube}, .clearanceMetres = 0.05});

    ASSERT_THAT(clashes, SizeIs(4));
    EXPECT_EQ(clashes[0].kind, FindingKind::Duplicate);
    EXPECT_EQ(clashes[1].kind, FindingKind::Hard);
    EXPECT_EQ(clashes[2].kind, FindingKind::Clearance);
    EXPECT_EQ(clashes[2].metres, 0);
    EXPECT_EQ(clashes[3].kind, FindingKind::Clearance);
    EXPECT_NEAR(clashes[3].metres, 0.03, 1e-6);
    EXPECT_NEAR(clashes[3].point.x, 1.015, 1e-6);
}

TEST(ClashFinder, FindsDuplicatesThinnerThanTheTolerance)
{
    SiteBuilder site;
    site.addBox("Liner", {{0, 0, 0}, {1, 1, 0.0001}});
    site.addBox("Liner again", {{0.0005, 0, 0}, {1.0005, 1, 0.0001}});

    EXPECT_THAT(clashesIn(site), ElementsAre(testing::Field(&Clash::kind, FindingKind::Duplicate)));
}

TEST(ClashFinder, LeavesOutIgnoredPairs)
{
    SiteBuilder site;
    site.addBox("Wall", cubeAt(0));
    site.addBox("Pipe", cubeAt(0.5));
    const ObjectId duct = site.addBox("Duct", cubeAt(-0.5)).id();
    const auto ignores = [](const Object& a, const Object& b) { return a.name == "Wall" && b.name == "Pipe"; };

    EXPECT_THAT(clashesIn(site, {.ignores = ignores}), ElementsAre(testing::Field(&Clash::b, duct)));
}

TEST(ClashFinder, RefusesLengthsThatMakeNoSense)
{
    SiteBuilder site;
    const auto errorWith = [&](const ClashQuery& query) { return errorFrom([&] { clashesIn(site, query); }); };

    EXPECT_EQ(errorWith({.toleranceMetres = -0.5}), "the tolerance is -0.5 m, and must be from 0 to 10 m");
    EXPECT_EQ(errorWith({.toleranceMetres = std::nan("")}), "the tolerance is nan m, and must be from 0 to 10 m");
    EXPECT_EQ(errorWith({.clearanceMetres = 500}), "the clearance is 500 m, and must be from 0 to 100 m");
    EXPECT_EQ(errorWith({.toleranceMetres = 0, .clearanceMetres = 0}), "no error");
}

TEST(ClashFinder, FindsWhatTestingEveryPairFinds)
{
    SiteBuilder site;
    crowd(site, 300);
    const Scene scene(site.project());
    const Solids solids(scene);
    const std::span<const Body> bodies = solids.world().bodies();
    std::vector<std::pair<ObjectId, ObjectId>> overlapping;
    std::vector<std::pair<ObjectId, ObjectId>> near;
    for (std::size_t a = 0; a < bodies.size(); ++a) {
        const Solid one(bodies[a].shape);
        for (std::size_t b = a + 1; b < bodies.size(); ++b) {
            const Solid other(bodies[b].shape);
            const bool overlaps =
                overlapKind({one, bodies[a].pose}, {other, bodies[b].pose}, 0.001) != OverlapKind::None;
            if (overlaps) {
                overlapping.emplace_back(solids.objectOf(a), solids.objectOf(b));
            }
            if (overlaps || gapBetween(one.mesh(), bodies[a].pose, other.mesh(), bodies[b].pose, 0.1)) {
                near.emplace_back(solids.objectOf(a), solids.objectOf(b));
            }
        }
    }
    const auto pairsOf = [&](const ClashQuery& query) {
        std::vector<std::pair<ObjectId, ObjectId>> found;
        for (const Clash& clash : clashesIn(site, query)) {
            found.emplace_back(clash.a, clash.b);
        }
        return found;
    };

    EXPECT_GT(overlapping.size(), 300U);
    EXPECT_TRUE(pairsOf({}) == overlapping);
    EXPECT_TRUE(pairsOf({.clearanceMetres = 0.1}) == near);
}

TEST(ClashFinder, GivesTheSameBitsOnAnyNumberOfThreads)
{
    SiteBuilder site;
    crowd(site, 600);
    const std::vector<Clash> expected = clashesIn(site, {.clearanceMetres = 0.05, .threads = 1});

    for (const unsigned threads : {0U, 2U, 7U}) {
        EXPECT_TRUE(clashesIn(site, {.clearanceMetres = 0.05, .threads = threads}) == expected) << threads;
    }
}

TEST(ClashFinder, ReportsProgressAndCanBeCancelled)
{
    SiteBuilder site;
    crowd(site, 300);
    std::vector<double> fractions;
    clashesIn(site, {}, Progress([&](std::string_view, double fraction) { fractions.push_back(fraction); }));
    EXPECT_TRUE(std::ranges::is_sorted(fractions));
    EXPECT_DOUBLE_EQ(fractions.back(), 1);

    std::stop_source stop;
    const Progress stopping(
        [&](std::string_view, double fraction) {
            if (fraction > 0.1) {
                stop.request_stop();
            }
        },
        stop.get_token());
    EXPECT_THROW(clashesIn(site, {.threads = 3}, stopping), Cancelled);
}

} // namespace
} // namespace gantry
