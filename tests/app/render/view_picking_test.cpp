#include "app/render/saved_view.h"
#include "app/render/snapping.h"
#include "app/render/view_framing.h"
#include "core/project/colour_key.h"
#include "core/project/filter.h"
#include "core/project/note_edits.h"
#include "core/project/value_lookup.h"
#include "core/scene/shortest_distance.h"
#include "tests/support/dice.h"
#include "tests/support/errors.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

constexpr PixelSize view{800, 600};

MATCHER_P(isAt, point, "")
{
    *result_listener << "it is at " << arg.x << ", " << arg.y << ", " << arg.z;
    return glm::distance(arg, point) < 1e-5;
}

struct SeenSite {
    explicit SeenSite(SiteBuilder& site) : scene(site.project()), solids(scene), shown(scene, solids, appearance) {}

    Scene scene;
    Solids solids;
    Appearance appearance;
    ShownScene shown;
};

Pixel pixelAt(const Camera& camera, const Vec3& point)
{
    return pixelOf(camera, point, view).value();
}

TEST(Sections, ABoxIsFoundAgainFromItsSidesAndKeepsJustWhatIsInside)
{
    Dice dice(1);
    for (int trial = 0; trial < 100; ++trial) {
        const SectionBox box{dice.within(1e6), dice.pointIn({Vec3(1), Vec3(20)}), dice.between(-3, 3)};
        const std::vector<CutPlane> sides = sidesOf(box);
        const SectionBox found = sectionBoxOf(sides).value();
        EXPECT_THAT(found.centre, isAt(box.centre));
        EXPECT_THAT(found.size, isAt(box.size));

        const Vec3 share = dice.within(0.7);
        const bool inside = std::max({std::abs(share.x), std::abs(share.y), std::abs(share.z)}) < 0.5;
        EXPECT_EQ(keeps(sides, box.centre + turnAboutZ(box.turnRadians) * (share * box.size)), inside);
    }
    EXPECT_FALSE(sectionBoxOf(std::vector<CutPlane>(mostSections)));
}

TEST(Sections, WhatIsKeptOfABoxIsBoundedTightly)
{
    const Box box{Vec3(0), Vec3(4)};
    const Box corner = keptPart(std::array{planeThrough({1, 0, 0}, {1, 1, 1})}, box);
    EXPECT_THAT(corner.min, isAt(Vec3(0)));
    EXPECT_THAT(corner.max, isAt(Vec3(1)));

    const Box inner = keptPart(sidesOf({Vec3(2), Vec3(1)}), box);
    EXPECT_THAT(inner.min, isAt(Vec3(1.5)));
    EXPECT_THAT(inner.max, isAt(Vec3(2.5)));
    EXPECT_TRUE(keptPart(sidesOf({Vec3(9), Vec3(1)}), box).empty());
}

TEST(Picking, PassesOverWhatIsHiddenGhostedOrCutAwayAndStopsAtACap)
{
    SiteBuilder site;
    const ObjectId floor = site.addBox("Floor", {{0, 0, -1}, {4, 4, 0}}).id();
    const ObjectId column = site.addBox("Column", {{0, 0, 0}, {1, 1, 5}}).id();
    const ObjectId roof = site.addBox("Roof", {{0, 0, 5}, {4, 4, 6}}).id();
    SeenSite seen(site);
    const auto downAt = [&](double x) { return seen.shown.nearestHit({x, 0.4, 20}, {x, 0.4, -20}).value(); };
    EXPECT_EQ(downAt(2).object, roof);

    seen.appearance = {.hidden = {roof}};
    EXPECT_EQ(downAt(2).object, floor);
    seen.appearance = {.isolated = {floor}, .ghostOthers = true};
    EXPECT_EQ(downAt(0.5).object, floor);

    seen.appearance = {.sections = {planeThrough({0, 0, 2}, {0, 0, 1})}};
    EXPECT_EQ(downAt(2).object, floor);
    EXPECT_NEAR(downAt(2).distanceMetres, 20, 1e-6);
    EXPECT_EQ(downAt(0.5).object, column);
    EXPECT_THAT(downAt(0.5).point, isAt(Vec3(0.5, 0.4, 2)));
    EXPECT_THAT(downAt(0.5).normal, isAt(Vec3(0, 0, 1)));
}

TEST(Picking, AnOrthographicViewPicksWhatIsBehindItsEye)
{
    SiteBuilder site;
    site.addBox("Floor", {{0, 0, -1}, {4, 4, 0}});
    const ObjectId roof = site.addBox("Roof", {{0, 0, 5}, {4, 4, 6}}).id();
    const SeenSite seen(site);
    Camera camera = lookingAt({2, 2, 3}, {2, 2, 0});
    camera.orthographic = true;

    EXPECT_EQ(hitThrough(seen.shown, camera, {400, 300}, view).value().object, roof);
}

TEST(BoxSelection, AgreesWithWhereTheCornersAreSeen)
{
    Dice dice(2);
    SiteBuilder site;
    const Vec3 survey(500'000, 4'000'000, 0);
    for (int index = 0; index < 200; ++index) {
        site.addMesh("Box", boxMesh(dice.pointIn({Vec3(0.2), Vec3(4)})), {survey + dice.within(15), dice.rotation()});
    }
    const SeenSite seen(site);
    std::size_t onlyCrossed = 0;
    for (int trial = 0; trial < 30; ++trial) {
        Camera camera = lookingAt(survey + dice.direction() * 60.0, survey);
        camera.orthographic = trial % 2 == 0;
        const Pixel low(dice.between(100, 380), dice.between(50, 280));
        const Pixel high(dice.between(420, 700), dice.between(320, 550));
        const std::vector<ObjectId> window = objectsInRectangle(seen.shown, camera, view, low, high);
        const std::vector<ObjectId> crossing = objectsInRectangle(seen.shown, camera, view, high, low);
        onlyCrossed += crossing.size() - window.size();

        const Box rectangle{Vec3(low, 0), Vec3(high, 0)};
        for (const SceneItem& item : seen.scene.items()) {
            Box outline;
            std::size_t inside = 0;
            for (const Vec3f& vertex : item.mesh->vertices) {
                const Vec3 spot(pixelAt(camera, item.pose.toWorld(vertex)), 0);
                outline.add(spot);
                inside += rectangle.overlaps({spot, spot}) ? 1 : 0;
            }
            EXPECT_EQ(std::ranges::binary_search(window, item.object->id), inside == item.mesh->vertices.size());
            if (inside > 0 || !rectangle.overlaps(outline)) {
                EXPECT_EQ(std::ranges::binary_search(crossing, item.object->id), inside > 0);
            }
        }
    }
    EXPECT_GT(onlyCrossed, 100);
}

TEST(BoxSelection, JudgesByWhatShows)
{
    SiteBuilder site;
    const ObjectId mast = site.addBox("Mast", {{0, 0, 0}, {1, 1, 30}}).id();
    const ObjectId hidden = site.addBox("Hidden", {{2, 0, 0}, {3, 1, 1}}).id();
    site.addBox("Gone", {{-2, 0, 0}, {-1, 1, 1}}).demolishedDuring(day(1), day(2));
    site.addBox("Cut away", {{-2, 0, 2.5}, {-1, 1, 3}});
    SeenSite seen(site);
    seen.appearance = {.hidden = {hidden}, .sections = {planeThrough({0, 0, 2}, {0, 0, 1})}};
    const Camera camera = lookingAt({0, -20, 1}, {0, 0, 1});

    EXPECT_THAT(objectsInRectangle(seen.shown, camera, view, pixelAt(camera, {-5, 0, 5}), pixelAt(camera, {5, 0, -2})),
                ElementsAre(mast));
}

TEST(Fitting, TakesInOnlyWhatShows)
{
    SiteBuilder site;
    site.addBox("Mast", {{0, 0, 0}, {2, 2, 100}});
    const ObjectId far = site.addBox("Far", {{500, 0, 0}, {502, 2, 2}}).id();
    SeenSite seen(site);
    seen.appearance = {.hidden = {far}, .sections = {planeThrough({0, 0, 2}, {0, 0, 1})}};

    EXPECT_THAT(fittedToShown({}, seen.shown, 1).eye, isAt(fitted({}, Box{Vec3(0), Vec3(2)}, 1).eye));
}

TEST(Fitting, APointIsLookedAtFromASideThatNothingBlocks)
{
    SiteBuilder site;
    site.addBox("Wall", {{-0.3, -50, -50}, {0, 50, 50}});
    const SeenSite seen(site);

    const Camera camera = cameraOnPoint(lookingAt({-30, 0, 0}, Vec3(0)), seen.shown, Vec3(0), 10);

    EXPECT_GT(camera.eye.x, 3);
    EXPECT_THAT(camera.target(), isAt(Vec3(0)));
    EXPECT_NEAR(camera.focusMetres, 10, 1e-9);
}

TEST(Snapping, PrefersACornerToAnEdgeAndNeverTakesADiagonalOrWhatIsBehind)
{
    SiteBuilder site;
    site.addBox("Block", {Vec3(0), Vec3(2)});
    const SeenSite seen(site);
    const Camera camera = lookingAt({7, -6, 6}, Vec3(1));
    const auto near = [&](const Vec3& point, const Pixel& off) {
        return snapAt(seen.shown, camera, pixelAt(camera, point) + off, view).value();
    };

    EXPECT_THAT(near({2, 0, 2}, {3, 4}).point, isAt(Vec3(2, 0, 2)));
    EXPECT_THAT(near({0, 2, 2}, {0, -4}).point, isAt(Vec3(0, 2, 2))) << "from just outside the outline";

    const SnapPoint edge = near({2, 0, 1}, {5, 0});
    EXPECT_EQ(edge.kind, SnapKind::Edge);
    EXPECT_THAT(edge.point, isAt(Vec3(2, 0, edge.point.z)));
    EXPECT_NEAR(edge.point.z, 1, 0.03);

    EXPECT_EQ(near({1, 1, 2}, {2, 1}).kind, SnapKind::Face);
    EXPECT_NE(near({0, 2, 0}, {0, 0}).kind, SnapKind::Vertex);
    EXPECT_FALSE(snapAt(seen.shown, camera, {5, 5}, view));
}

TEST(Snapping, FindsTheOutlineOfACut)
{
    SiteBuilder site;
    site.addBox("Wall", {{0, 0, 0}, {4, 1, 9}});
    SeenSite seen(site);
    seen.appearance.sections = {planeThrough({0, 0, 2}, {0, 0, 1})};
    const Camera camera = lookingAt({7, -6, 8}, Vec3(1));
    const auto near = [&](const Vec3& point) {
        return snapAt(seen.shown, camera, pixelAt(camera, point) + Pixel(2, 3), view).value();
    };

    EXPECT_THAT(near({4, 1, 2}).point, isAt(Vec3(4, 1, 2)));
    EXPECT_EQ(near({2, 1, 2}).kind, SnapKind::Edge);
    EXPECT_NEAR(near({2, 1, 2}).point.y, 1, 1e-6);
}

TEST(ShortestDistance, IsThatOfTheNearestPairOfBoxes)
{
    Dice dice(3);
    for (int trial = 0; trial < 20; ++trial) {
        SiteBuilder site;
        std::array<std::vector<ObjectId>, 2> sides;
        for (std::size_t index = 0; index < 30; ++index) {
            const Vec3 corner = dice.within(25);
            sides.at(index % 2).push_back(site.addBox("Box", {corner, corner + Vec3(2, 1, 3)}).id());
        }
        const SeenSite seen(site);
        const std::vector<ObjectBody> a = bodiesOf(seen.scene, seen.solids, sides[0]);
        const std::vector<ObjectBody> b = bodiesOf(seen.scene, seen.solids, sides[1]);
        double least = 1e9;
        for (const ObjectBody& one : a) {
            for (const ObjectBody& other : b) {
                const Vec3 apart = glm::abs(one.body.bounds.centre() - other.body.bounds.centre()) - Vec3(2, 1, 3);
                least = std::min(least, glm::length(glm::max(apart, Vec3(0))));
            }
        }
        EXPECT_NEAR(shortestDistance(a, b).value().gap.metres, least, 1e-4);
        EXPECT_FALSE(shortestDistance(std::span(a).first(1), std::span(a).first(1)));
    }
}

std::vector<std::pair<std::string, std::size_t>> rowsOf(SiteBuilder& site, const std::string& property)
{
    std::vector<std::pair<std::string, std::size_t>> rows;
    for (const ColourKeyRow& row : colourKeyOf(site.project(), property).rows) {
        rows.emplace_back(row.label, row.objects.size());
    }
    return rows;
}

TEST(ColourKey, WordsAreOneWhateverTheirCaseAndAFewNumbersAreInOrder)
{
    SiteBuilder site;
    site.addGroup("Group");
    site.addBox("A", unitCube).with("Pset.Trade", "steel").with("level", "10");
    site.addBox("B", unitCube).with("trade", "STEEL").with("level", "9");
    site.addBox("C", unitCube).with("Trade", "Civil").with("level", "9.0").builtDuring(day(1), day(2));
    site.addBox("D", unitCube);

    EXPECT_THAT(rowsOf(site, "trade"), ElementsAre(Pair("Civil", 1), Pair("steel", 2), Pair("No value", 1)));
    EXPECT_THAT(rowsOf(site, "level"), ElementsAre(Pair("9", 2), Pair("10", 1), Pair("No value", 1)));
    EXPECT_THAT(rowsOf(site, "task"), ElementsAre(Pair("T1", 1), Pair("No value", 3)));
    EXPECT_THAT(rowsOf(site, "Model"), ElementsAre(Pair("site", 4)));
    EXPECT_THAT(rowsOf(site, "nothing"), ElementsAre(Pair("No value", 4)));
    EXPECT_THAT(rowsOf(site, " "), ElementsAre());
    EXPECT_THAT(propertiesInUse(site.project()), ElementsAre("level", "Pset.Trade", "trade"));
}

TEST(ColourKey, ManyNumbersFallIntoRoundRangesAndRareWordsShareARow)
{
    SiteBuilder site;
    for (int number = 0; number < 70; ++number) {
        site.addBox("Box", unitCube)
            .with("weight", std::to_string(number))
            .with("tag", "t" + std::to_string(std::min(number, 30)));
    }

    EXPECT_THAT(rowsOf(site, "weight"),
                ElementsAre(Pair("< 10", 10), Pair("10 … 20", 10), Pair("20 … 30", 10), Pair("30 … 40", 10),
                            Pair("40 … 50", 10), Pair("50 … 60", 10), Pair("≥ 60", 10)));
    EXPECT_THAT(rowsOf(site, "tag"), testing::Contains(Pair("t30", 40)));
    EXPECT_THAT(rowsOf(site, "tag").back(), Pair("Other values", 31 - mostColouredValues));
}

TEST(ColourKey, ItsColoursAreDrawnUnderThoseAlreadyGivenAndLeaveZonesClear)
{
    SiteBuilder site;
    const ObjectId plain = site.addBox("A", unitCube).with("trade", "civil").id();
    const ObjectId late = site.addBox("B", unitCube).with("trade", "steel").id();
    const ObjectId zone = site.addBox("C", unitCube).with("role", "zone").id();
    const Colour red{255, 0, 0};

    const RenderOptions options = withAppearance({.colours = {{late, red}}}, site.project(), {.colourBy = "trade"});

    EXPECT_EQ(options.colours.at(plain), colourKeyOf(site.project(), "trade").rows.front().colour);
    EXPECT_EQ(options.colours.at(late), red);
    EXPECT_LT(options.colours.at(zone).opacity, 100);
}

TEST(ColourKey, ReadsTheValuesThatAFilterSees)
{
    Dice dice(4);
    std::vector<Object> objects(300);
    for (Object& object : objects) {
        object.name = std::to_string(dice.below(9));
        object.guid = dice.below(2) == 0 ? "" : "g";
        for (const char* key : {"Trade", "Pset.trade", "guid"}) {
            object.properties = object.properties.with({key, dice.below(3) == 0 ? "" : std::to_string(dice.below(9))});
        }
    }
    for (const char* key : {"trade", "PSET.TRADE", "guid", "Name", "none"}) {
        ValueLookup lookup(key);
        for (const Object& object : objects) {
            EXPECT_EQ(lookup.of(object), valueOf(object, key)) << key;
        }
    }
}

TEST(SavedViews, ANameNamesOneViewAndNonsenseIsRefused)
{
    SiteBuilder site;
    const ObjectId box = site.addBox("Box", unitCube).id();
    Project& project = site.project();
    const SavedViewId plan = putView(project, {.name = " Plan ", .hidden = {{999}, box, box}});
    const SavedViewId other = putView(project, {});

    EXPECT_THAT(viewNamed(project, "plan").hidden, ElementsAre(box));
    EXPECT_EQ(putView(project, {.name = "PLAN"}), plan);
    EXPECT_EQ(errorFrom([&] { viewNamed(project, "x"); }), "no view is named 'x'; the project has 'PLAN', 'View 1'");
    EXPECT_THAT(errorFrom([&] { renameViewChange(project, other, "plan"); }), HasSubstr("another view is named"));
    EXPECT_THAT(errorFrom([&] { putView(project, {.focusMetres = 0}); }), HasSubstr("out of range"));
    EXPECT_THAT(errorFrom([&] { putView(project, {.sections = std::vector<CutPlane>(7)}); }), HasSubstr("at most 6"));
    EXPECT_THAT(errorFrom([&] { putNote(project, {.text = " \n"}); }), HasSubstr("needs some text"));
}

} // namespace
} // namespace gantry
