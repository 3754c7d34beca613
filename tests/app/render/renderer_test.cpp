#include "app/render/offscreen_renderer.h"

#include "core/project/object_role.h"
#include "tests/app/render/ways_of_drawing.h"
#include "tests/support/site_builder.h"

#include <QColor>
#include <gtest/gtest.h>

#include <set>
#include <thread>

namespace gantry {
namespace {

constexpr PixelSize view{240, 180};
constexpr Colour grey{200, 200, 200};
constexpr Colour purple{160, 40, 200};
const Vec3 middleOfFront{0.5, 0, 0.5};

Mesh sheet(const Vec3f& along, const Vec3f& across)
{
    return {{Vec3f(0), along, along + across, across}, {{0, 1, 2}, {0, 2, 3}}, {2}};
}

/// A few buildings on a ground, with that corner.
Project smallSite(const Vec3& origin)
{
    SiteBuilder site;
    site.addBox("Ground", {origin + Vec3(-8, -8, -0.25), origin + Vec3(8, 8, 0)});
    for (int i = 0; i < 5; ++i) {
        site.addMesh("Block", boxMesh({1, 0.5, 3}), {origin + Vec3(1.5 * i - 3, i % 2, 1.5), turnAboutZ(0.3 * i)});
    }
    return site.project();
}

class Drawing : public testing::TestWithParam<WayOfDrawing> {
protected:
    QImage draw(SiteTime time = endOfTime)
    {
        m_scene.setProject(m_site.project());
        m_scene.setTime(time);
        return m_renderer.draw(m_scene, m_camera, m_options, view);
    }

    QColor at(const QImage& image, const Vec3& point) const
    {
        const Pixel pixel = pixelOf(m_camera, point, view).value();
        return image.pixelColor(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
    }

    int lightAt(const QImage& image, const Vec3& point) const { return qGray(at(image, point).rgb()); }

    OffscreenRenderer m_renderer{2048, GetParam().method};
    SiteBuilder m_site;
    Scene m_scene;
    Camera m_camera = fitted(Camera(), unitCube.grown(0.1), view.aspect());
    RenderOptions m_options{.quality = GetParam().quality};
};

class FullDrawing : public Drawing {};

INSTANTIATE_TEST_SUITE_P(Each, Drawing, testing::ValuesIn(everyWay));
INSTANTIATE_TEST_SUITE_P(Only, FullDrawing, testing::ValuesIn(fullWays));

TEST_P(Drawing, AnEmptySceneIsAPaleBackground)
{
    const QImage image = draw();
    QImage pale = image;
    pale.fill(QColor(230, 230, 230));
    EXPECT_EQ(differingPixels(image, pale, 25), 0);
    EXPECT_EQ(image.constBits()[3], 255) << "the framebuffer is opaque";
}

TEST_P(Drawing, AnObjectTakesTheColourOfItsStateAndIsNotThereWhenAbsent)
{
    const QImage empty = draw();
    m_site.addBox("Shed", unitCube)
        .coloured(purple)
        .builtDuring(day(2), day(4))
        .demolishedDuring(day(6), day(8))
        .presentDuring(day(10), day(12));

    EXPECT_EQ(draw(day(1)), empty);
    EXPECT_EQ(hueOf(at(draw(day(3)), middleOfFront)), "green");
    EXPECT_EQ(hueOf(at(draw(day(5)), middleOfFront)), "purple");
    EXPECT_EQ(hueOf(at(draw(day(7)), middleOfFront)), "red");
    EXPECT_EQ(draw(day(9)), empty);
    EXPECT_EQ(hueOf(at(draw(day(11)), middleOfFront)), "amber");
    m_options.stateColours = false;
    EXPECT_EQ(hueOf(at(draw(day(3)), middleOfFront)), "purple");
}

TEST_P(Drawing, OptionsSelectRecolourAndHide)
{
    const QImage empty = draw();
    const ObjectId box = m_site.addBox("Box", unitCube).id();

    m_options.colours[box] = purple;
    EXPECT_EQ(hueOf(at(draw(), middleOfFront)), "purple");
    m_options.selected = {ObjectId{999}, box};
    EXPECT_EQ(hueOf(at(draw(), middleOfFront)), "blue");
    m_options.hidden = {box};
    EXPECT_EQ(draw(), empty);
}

TEST_P(Drawing, WhatIsBehindGlassZonesAndGhostsShowsThrough)
{
    const ObjectId box = m_site.addBox("Box", unitCube).coloured(purple).id();
    SiteBuilder::Added wall = m_site.addBox("Wall", {{-3, -0.4, -3}, {3, -0.3, 3}});
    EXPECT_EQ(hueOf(at(draw(), middleOfFront)), "grey");

    wall.coloured({200, 200, 200, 80});
    EXPECT_EQ(hueOf(at(draw(), middleOfFront)), "purple");

    wall.coloured(grey);
    m_options = {.quality = GetParam().quality, .colours = {{box, purple}}, .ghostRest = true};
    EXPECT_EQ(hueOf(at(draw(), middleOfFront)), "purple");

    m_options = {.quality = GetParam().quality};
    wall.with(std::string(roleProperty), "zone");
    EXPECT_EQ(hueOf(at(draw(), middleOfFront)), "purple");
}

TEST_P(Drawing, EachPartAndEachCopyOfAMeshHasItsOwnColour)
{
    Mesh mesh = sheet({1, 0, 0}, {0, 0, 1});
    mesh.partEnds = {1, 2};
    Project& project = m_site.project();
    Object first = project.at(m_site.addMesh("Panel", mesh).id());
    first.materials = {project.put(Material{.colour = purple}), project.put(Material{.colour = {220, 0, 0}})};
    project.put(first);
    project.put(Object{.model = first.model, .mesh = first.mesh, .pose = {{0, 0, 1}}, .colour = Colour{0, 200, 0}});
    m_camera = lookingAt({0.5, -4, 1}, {0.5, 0, 1});

    const QImage image = draw();
    EXPECT_EQ(hueOf(at(image, {0.8, 0, 0.2})), "purple");
    EXPECT_EQ(hueOf(at(image, {0.2, 0, 0.8})), "red");
    EXPECT_EQ(hueOf(at(image, {0.5, 0, 1.5})), "green");
}

TEST_P(Drawing, CreasesAreDrawnAndDiagonalsAreNot)
{
    m_site.addBox("Box", unitCube).coloured(grey);
    m_camera = lookingAt({3, -2, 0.5}, {1, 0, 0.5});
    const QImage image = draw();

    const int face = lightAt(image, {0.3, 0, 0.6});
    for (int step = 1; step < 30; ++step) {
        EXPECT_NEAR(lightAt(image, {0.1 + step * 0.025, 0, 0.5}), face, 2);
    }
    EXPECT_LT(lightAt(image, {1, 0.002, 0.5}), lightAt(image, {1, 0.5, 0.5}) - 15);
    EXPECT_GT(face, lightAt(image, {1, 0.5, 0.5}) + 15) << "the south side is in the sun";
}

TEST_P(Drawing, ASheetIsLitFromBothSidesAndARoomFromWithin)
{
    m_site.addMesh("Sheet", sheet({1, 0, 0}, {0, 0, 1})).coloured(purple);
    m_site.addBox("Room", unitCube.grown(4)).coloured({200, 150, 40});
    for (const double y : {-3.0, 3.0}) {
        m_camera = lookingAt({0.5, y, 0.5}, middleOfFront);
        const QImage image = draw();
        EXPECT_EQ(hueOf(at(image, middleOfFront)), "purple");
        EXPECT_GT(at(image, middleOfFront).value(), 120);
        EXPECT_EQ(hueOf(at(image, {2.5, -y, 0.5})), "amber");
        EXPECT_GT(at(image, {2.5, -y, 0.5}).value(), 120);
    }
}

TEST_P(Drawing, ARoadLyingExactlyOnTheGroundIsSeenWhole)
{
    m_site.addBox("Ground", {{-2000, -2000, -1}, {2000, 2000, 0}}).coloured(grey);
    m_site.addMesh("Road", sheet({400, 0, 0}, {0, 40, 0}), {{-200, -20, 0}}).coloured(purple);
    for (const Vec3& eye : {Vec3(300, -300, 250), Vec3(-260, 0, 40)}) {
        m_camera = lookingAt(eye, {0, 0, 0});
        const QImage image = draw();
        for (int x = -150; x < 100; x += 5) {
            ASSERT_EQ(hueOf(at(image, {x, 0, 0})), "purple") << x;
        }
    }
}

TEST_P(Drawing, ASiteFarFromTheOriginLooksTheSame)
{
    const auto drawAt = [&](const Vec3& origin) {
        const Camera camera = lookingAt(origin + Vec3(5, -6, 3), origin + Vec3(0, 0, 1));
        return m_renderer.draw(Scene(smallSite(origin)), camera, m_options, view);
    };
    EXPECT_EQ(differingPixels(drawAt(Vec3(0)), drawAt({500'000.123, 4'500'000.456, 120}), 2), 0);
}

TEST_P(Drawing, OnlyNewShapesArePreparedAndOnlyWhatIsInViewIsDrawn)
{
    m_site.addBox("Near", unitCube).presentFrom(day(2));
    m_site.addBox("Far", {{900, 900, 0}, {902, 902, 2}});
    draw(day(1));
    EXPECT_EQ(m_renderer.counts().preparedTriangles, 24U);
    EXPECT_EQ(m_renderer.counts().items, 0U);

    const QImage before = draw(day(5));
    EXPECT_EQ(m_renderer.counts().preparedTriangles, 0U);
    EXPECT_EQ(m_renderer.counts().triangles, GetParam().method == DrawingMethod::Sifted ? 6U : 12U);

    m_site.addBox("Inner", {Vec3(0.25), Vec3(0.75)});
    EXPECT_EQ(differingPixels(draw(day(5)), before, 2), 0);
    EXPECT_EQ(m_renderer.counts().preparedTriangles, 12U);
}

TEST_P(Drawing, AnEditOrAnotherProjectIsFollowed)
{
    const QImage empty = draw();
    Object box = m_site.project().at(m_site.addBox("Box", unitCube).coloured(purple).id());
    const QImage inPlace = draw();

    box.pose.position.z += 100;
    m_site.project().put(box);
    EXPECT_EQ(draw(), empty);
    EXPECT_EQ(m_renderer.counts().preparedTriangles, 0U);

    m_renderer.draw(Scene(smallSite(Vec3(0))), m_camera, m_options, {50, 70});
    m_site = SiteBuilder();
    m_site.addBox("Box", unitCube).coloured(purple);
    EXPECT_EQ(draw(), inPlace);
}

TEST_P(FullDrawing, OutlinesAreAntiAliased)
{
    m_site.addMesh("Sheet", sheet({9, 0, 0.3F}, {0, 0, -9}), {{-4.5, 0, -0.15}}).coloured({0, 0, 0});
    m_camera = lookingAt({0, -4, 0}, {0, 0, 0});
    const QImage image = draw();

    std::set<int> blends;
    for (int x = 0; x < view.width; ++x) {
        if (const int light = qGray(image.pixel(x, view.height / 2)); light > 40 && light < 200) {
            blends.insert(light / 20);
        }
    }
    EXPECT_GE(blends.size(), 3U);
}

TEST_P(FullDrawing, ATowerShadesTheGroundOnlyWhileItStands)
{
    m_site.addBox("Ground", {{-50, -50, -1}, {50, 50, 0}}).coloured(grey);
    m_site.addBox("Tower", {{-2, -2, 0}, {2, 2, 12}}).presentFrom(day(2));
    m_camera = lookingAt({0, 4, 40}, {0, 4, 0});
    const Vec3 northOfIt{2.5, 8, 0};
    const Vec3 southOfIt{0, -8, 0};

    const QImage before = draw(day(1));
    const QImage after = draw(day(5));
    EXPECT_LT(lightAt(after, northOfIt), lightAt(before, northOfIt) - 30);
    EXPECT_EQ(lightAt(after, southOfIt), lightAt(before, southOfIt));
}

TEST(OffscreenRenderer, TilesJoinWithoutSeamsAndAnyThreadDrawsTheSame)
{
    const Scene scene(smallSite(Vec3(0)));
    const PixelSize size{640, 400};
    const Camera camera = defaultView(scene, size.aspect());
    const QImage whole = OffscreenRenderer().draw(scene, camera, {}, size);

    // A sample that lies on an outline may round either way.
    EXPECT_LT(differingPixels(OffscreenRenderer(150).draw(scene, camera, {}, size), whole, 6), 20);
    QImage again;
    std::jthread([&] { again = OffscreenRenderer().draw(scene, camera, {}, size); }).join();
    EXPECT_EQ(again, whole);
}

} // namespace
} // namespace gantry
