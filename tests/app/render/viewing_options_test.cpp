#include "app/render/offscreen_renderer.h"
#include "tests/app/render/ways_of_drawing.h"
#include "tests/support/site_builder.h"

#include <gtest/gtest.h>

#include <set>

namespace gantry {
namespace {

constexpr PixelSize view{240, 180};
constexpr Colour purple{160, 40, 200};
constexpr Colour green{40, 200, 60};

/// A square duct along Z, 2 m across with a bore of 1 m, and 4 m long. With no walls it is only the outer skin.
Mesh duct(bool walls)
{
    Mesh mesh;
    const std::array<Vec2f, 4> profile{{{1, -2}, {1, 2}, {0.5, 2}, {0.5, -2}}};
    for (const Vec2f& corner : {Vec2f(1, 1), Vec2f(-1, 1), Vec2f(-1, -1), Vec2f(1, -1)}) {
        for (const Vec2f& point : profile) {
            mesh.vertices.emplace_back(corner * point.x, point.y);
        }
    }
    for (std::uint32_t side = 0; side < 4; ++side) {
        for (std::uint32_t step = 0; step < (walls ? 4U : 1U); ++step) {
            const auto at = [&](std::uint32_t round, std::uint32_t along) {
                return 4 * ((side + round) % 4) + (step + along) % 4;
            };
            mesh.triangles.push_back({at(0, 0), at(1, 0), at(1, 1)});
            mesh.triangles.push_back({at(0, 0), at(1, 1), at(0, 1)});
        }
    }
    mesh.partEnds = {static_cast<std::uint32_t>(mesh.triangles.size())};
    return mesh;
}

std::vector<CutPlane> sectionBox(const Box& box)
{
    std::vector<CutPlane> planes;
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 normal = glm::dmat3(1)[axis];
        planes.push_back({normal, box.max[axis]});
        planes.push_back({-normal, -box.min[axis]});
    }
    return planes;
}

class Viewing : public testing::TestWithParam<WayOfDrawing> {
protected:
    QImage draw() { return m_renderer.draw(Scene(m_site.project()), m_camera, m_options, view); }

    QColor at(const QImage& image, const Vec3& point) const
    {
        const Pixel pixel = pixelOf(m_camera, point, view).value();
        return image.pixelColor(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
    }

    int lightAt(const QImage& image, const Vec3& point) const { return qGray(at(image, point).rgb()); }

    OffscreenRenderer m_renderer{2048, GetParam().method};
    SiteBuilder m_site;
    Camera m_camera = lookingAt({0, -8, 0}, Vec3(0));
    RenderOptions m_options{.quality = GetParam().quality};
};

class FullViewing : public Viewing {};

INSTANTIATE_TEST_SUITE_P(Each, Viewing, testing::ValuesIn(everyWay));
INSTANTIATE_TEST_SUITE_P(Only, FullViewing, testing::ValuesIn(fullWays));

TEST_P(Viewing, AnOrthographicViewShowsNearFarAndBehindAtOneScale)
{
    m_camera.orthographic = true;
    const std::array<Vec3, 3> centres{{{-2, -40, 0}, {0, 0, 0}, {2, 900, 0}}};
    for (const Vec3& centre : centres) {
        m_site.addBox("Box", {centre - 0.5, centre + 0.5}).coloured(purple);
    }
    m_site.addBox("Wall", {{-9, 901, -9}, {9, 902, 9}}).coloured(green);
    const QImage image = draw();

    for (const Vec3& centre : centres) {
        EXPECT_EQ(hueOf(at(image, centre + Vec3(0.4, 0, 0.4))), "purple");
        EXPECT_EQ(hueOf(at(image, centre + Vec3(0.6, 0, 0.4))), "green");
    }
}

TEST_P(FullViewing, APlanHasShadowsAndAnEvenGround)
{
    m_site.addBox("Ground", {{-50, -50, -1}, {50, 50, 0}});
    m_site.addBox("Tower", {{-2, -2, 0}, {2, 2, 12}});
    for (const Vec3& eye : {Vec3(0, 4, 40), Vec3(25, -10, 25)}) {
        m_camera = lookingAt(eye, {0, 4, 0});
        m_camera.orthographic = true;
        const QImage image = draw();

        const int sunlit = lightAt(image, {0, -8, 0});
        EXPECT_LT(lightAt(image, {4, 8, 0}), sunlit - 30);
        for (int x = -6; x <= 6; ++x) {
            EXPECT_NEAR(lightAt(image, {x, -8, 0}), sunlit, 1);
        }
    }
}

TEST_P(Viewing, IsolatingHidesOrFadesAllElseWhateverItsColour)
{
    const ObjectId box = m_site.addBox("Box", unitCube).coloured(purple).id();
    const QImage alone = draw();
    const ObjectId wall = m_site.addBox("Wall", {{-2, -2, -1}, {2, -1, 2}}).id();
    m_options.colours[wall] = green;
    m_options.isolated = {ObjectId{999}};
    EXPECT_EQ(hueOf(at(draw(), {0.5, 0, 0.5})), "green");

    m_options.isolated = {box};
    EXPECT_EQ(differingPixels(draw(), alone, 2), 0);

    m_options.ghostOthers = true;
    const QImage ghosted = draw();
    EXPECT_EQ(at(ghosted, {0.5, 0, 0.5}), at(alone, {0.5, 0, 0.5}));
    EXPECT_EQ(hueOf(at(ghosted, {-1, -2, 0})), "grey");
    EXPECT_LT(lightAt(ghosted, {-1, -2, 0}), lightAt(alone, {-1, -2, 0}) - 3);
}

TEST_P(Viewing, ASectionCapsADuctsWallButNotItsBoreNorASkin)
{
    const Vec3 origin{500'000, 4'500'000, 100};
    m_site.addBox("Floor", {origin + Vec3(-9, -9, -3), origin + Vec3(9, 9, -2.5)}).coloured(green);
    m_site.addMesh("Duct", duct(true), {origin + Vec3(-1.5, 0, 0)}).coloured(purple);
    m_site.addMesh("Skin", duct(false), {origin + Vec3(1.5, 0, 0)}).coloured(purple);
    m_site.addBox("Roof", {origin + Vec3(-9, -9, 3), origin + Vec3(9, 9, 4)});
    m_camera = lookingAt(origin + Vec3(0, 0, 8), origin);
    m_camera.orthographic = true;
    m_options.sections = {{{0, 0, 2}, 2 * (origin.z + 2.5)}};
    const int endOfDuct = lightAt(draw(), origin + Vec3(-0.75, 0, 0));
    m_options.sections = {{{0, 0, 1}, origin.z}};
    const QImage image = draw();

    EXPECT_EQ(hueOf(at(image, origin + Vec3(-0.75, 0, 0))), "purple");
    EXPECT_LT(lightAt(image, origin + Vec3(-0.75, 0, 0)), endOfDuct - 20) << "a cap is darker than a face";
    EXPECT_EQ(hueOf(at(image, origin + Vec3(-1.5, 0, 0))), "green");
    EXPECT_EQ(hueOf(at(image, origin + Vec3(1.5, 0, 0))), "green");
}

TEST_P(FullViewing, ASectionBoxLeavesWhatLooksLikeASmallerBlockShadowAndAll)
{
    const Box kept{{-4, -4, -0.1}, {4, 4, 2}};
    m_camera = lookingAt({6, -5, 9}, {0, 0, 1});
    m_site.addBox("Ground", {{-9, -9, -1}, {9, 9, 0}}).coloured(green);
    m_site.addBox("Wall", {{-1, -1, 0}, {0, 8, 9}}).coloured(purple);
    m_site.addBox("Roof", {{-9, -9, 9}, {9, 9, 10}});
    m_options.sections = sectionBox(kept);
    const QImage cut = draw();

    m_site = {};
    m_site.addBox("Ground", {kept.min, {4, 4, 0}}).coloured(green);
    m_site.addBox("Wall", {{-1, -1, 0}, {0, 4, 2}}).coloured(purple);
    const QImage smaller = draw();

    EXPECT_EQ(hueOf(at(cut, {-0.5, 1, 2})), "purple");
    for (const Vec3& point : {Vec3(0.6, 2, 0), Vec3(3, 2, 0), Vec3(1, -3, 0), Vec3(0, 1, 1), Vec3(-0.5, 6, 1)}) {
        EXPECT_NEAR(lightAt(cut, point), lightAt(smaller, point), 4);
    }
    EXPECT_LT(lightAt(cut, {0.6, 2, 0}), lightAt(cut, {3, 2, 0}) - 20);
}

TEST_P(Viewing, ASectionBoxThatFitsAnObjectLeavesItWhole)
{
    m_site.addBox("Box", unitCube);
    const QImage whole = draw();
    m_options.sections = sectionBox(unitCube);

    EXPECT_EQ(draw(), whole);
}

TEST_P(Viewing, ANightIsDarkAndAClearBackdropHasOnlyThePlantsAlpha)
{
    m_site.addMesh("Block", boxMesh(Vec3(2)), {{-2, 0, 0}, glm::angleAxis(0.1, Vec3(0, 1, 0))}).coloured(purple);
    m_site.addBox("Glass", {{1, 0, -1}, {3, 0.1, 1}}).coloured({40, 200, 60, 128});
    m_options.backdrop = Backdrop::Night;
    const QImage night = draw();
    EXPECT_LT(lightAt(night, {0, 0, 2}), 70);
    EXPECT_FALSE(night.hasAlphaChannel());

    m_options.backdrop = Backdrop::Transparent;
    const QImage image = draw();
    EXPECT_EQ(at(image, {0, 0, 2}).alpha(), 0);
    EXPECT_EQ(at(image, {-2, -1, 0}).alpha(), 255);
    EXPECT_NEAR(at(image, {2, 0, 0}).alpha(), 191, 2) << "two faces that each let half through";
    EXPECT_GT(at(image, {2, 0, 0}).green(), 150);

    std::set<int> alphas;
    for (int pixel = 0; pixel < view.width * view.height; ++pixel) {
        if (const QColor colour = image.pixelColor(pixel % view.width / 2, pixel / view.width); colour.alpha() > 0) {
            alphas.insert(colour.alpha());
            ASSERT_EQ(hueOf(colour), "purple") << "an outline has no fringe of sky";
        }
    }
    EXPECT_EQ(alphas.size(), 4U);
}

TEST_P(FullViewing, WherePanesCrossTheNearerOneTintsMost)
{
    const Mesh pane = boxMesh({4, 0.05, 2});
    m_site.addMesh("Red", pane, {Vec3(0), turnAboutZ(0.5)}).coloured({255, 0, 0, 120});
    m_site.addMesh("Blue", pane, {Vec3(0), turnAboutZ(-0.5)}).coloured({0, 0, 255, 120});
    for (const bool orthographic : {false, true}) {
        m_camera.orthographic = orthographic;
        const QImage image = draw();

        EXPECT_GT(at(image, {-1, 0, 0}).red(), at(image, {-1, 0, 0}).blue() + 50);
        EXPECT_GT(at(image, {1, 0, 0}).blue(), at(image, {1, 0, 0}).red() + 50);
    }
}

TEST_P(Viewing, ASelectedObjectShowsFaintlyThroughAWall)
{
    const ObjectId box = m_site.addBox("Box", unitCube).id();
    m_site.addBox("Wall", {{-2, -2, -1}, {2, -1, 2}});
    const QColor plain = at(draw(), {0.5, 0, 0.5});
    m_options.selected = {box};

    EXPECT_LT(at(draw(), {0.5, 0, 0.5}).red(), plain.red() - 20);
}

} // namespace
} // namespace gantry
