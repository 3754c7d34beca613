#include "app/render/drawn_shape.h"
#include "app/render/frame_pacer.h"
#include "app/render/offscreen_renderer.h"
#include "tests/app/render/ways_of_drawing.h"
#include "tests/support/dice.h"
#include "tests/support/site_builder.h"

#include <gtest/gtest.h>

#include <numbers>

namespace gantry {
namespace {

using namespace std::chrono_literals;

constexpr PixelSize view{240, 180};

/// Of radius 1, with its two halves as two parts.
Mesh ball(std::uint32_t rings)
{
    Mesh mesh;
    const std::uint32_t columns = 2 * rings;
    const double step = std::numbers::pi / rings;
    for (std::uint32_t ring = 0; ring <= rings; ++ring) {
        const double radius = ring % rings == 0 ? 0 : std::sin(ring * step);
        for (std::uint32_t column = 0; column < columns; ++column) {
            mesh.vertices.emplace_back(radius * std::cos(column * step), radius * std::sin(column * step),
                                       -std::cos(ring * step));
            const std::uint32_t here = ring * columns + column;
            const std::uint32_t next = ring * columns + (column + 1) % columns;
            if (ring < rings) {
                mesh.triangles.push_back({here, next, next + columns});
                mesh.triangles.push_back({here, next + columns, here + columns});
            }
        }
    }
    const auto count = static_cast<std::uint32_t>(mesh.triangles.size());
    mesh.partEnds = {count / 2, count};
    return mesh;
}

/// Slabs, rods and crumbs at every angle, some of them glass.
Project jumble(Dice& dice)
{
    SiteBuilder site;
    const auto channel = [&] { return static_cast<std::uint8_t>(dice.below(256)); };
    for (int object = 0; object < 600; ++object) {
        const Vec3 size = glm::exp(dice.pointIn({Vec3(-4), Vec3(2.5)}));
        site.addMesh("Thing", boxMesh(size), {dice.within(15), dice.rotation()})
            .coloured({channel(), channel(), channel(), static_cast<std::uint8_t>(object % 30 == 0 ? 100 : 255)});
    }
    return site.project();
}

TEST(Sifting, LeavesOutMostTrianglesAndChangesNothingInThePicture)
{
    Dice dice(7);
    const Scene scene(jumble(dice));
    std::vector<std::pair<Camera, RenderOptions>> shots;
    for (int shot = 0; shot < 16; ++shot) {
        Camera camera = lookingAt(dice.direction() * std::exp(dice.between(1, 5)), dice.within(3));
        camera.orthographic = shot % 4 == 1;
        shots.emplace_back(camera,
                           RenderOptions{.quality = shot % 3 == 0 ? RenderQuality::Full : RenderQuality::Quick});
    }
    const auto drawAll = [&](DrawingMethod method, std::size_t& triangles) {
        OffscreenRenderer renderer(2048, method);
        std::vector<QImage> images;
        for (const auto& [camera, options] : shots) {
            images.push_back(renderer.draw(scene, camera, options, view));
            triangles += renderer.counts().triangles;
        }
        return images;
    };
    std::size_t all = 0;
    std::size_t sifted = 0;
    const std::vector<QImage> expected = drawAll(DrawingMethod::Instanced, all);
    const std::vector<QImage> images = drawAll(DrawingMethod::Sifted, sifted);

    EXPECT_LT(3 * sifted, all);
    for (std::size_t shot = 0; shot < shots.size(); ++shot) {
        // A sample that lies on an outline may round either way.
        EXPECT_LT(differingPixels(images[shot], expected[shot], 8), 20) << shot;
    }
}

TEST(Sifting, FollowsAnObjectThatIsMovedOutFromBehindAWall)
{
    SiteBuilder site;
    site.addBox("Wall", {{-2, -2, -2}, {2, -1, 2}});
    const ObjectId box = site.addBox("Box", {{0, 3, 0}, {1, 4, 1}}).coloured({160, 40, 200}).id();
    Scene scene(site.project());
    const Camera camera = lookingAt({0, -20, 0}, Vec3(0));
    OffscreenRenderer renderer(2048, DrawingMethod::Sifted);
    renderer.draw(scene, camera, {}, view);
    EXPECT_EQ(renderer.counts().items, 1U);

    scene.setOverride({&box, 1}, {{5, 0, 0}});
    const Pixel pixel = pixelOf(camera, {5.5, 3, 0.5}, view).value();
    EXPECT_EQ(hueOf(renderer.draw(scene, camera, {}, view).pixelColor(QPointF(pixel.x, pixel.y).toPoint())), "purple");
}

TEST(LevelsOfDetail, EachIsSimplerKeepsItsPartsJoinedAndStaysNearTheSurface)
{
    const Mesh mesh = ball(40);
    const std::vector<DrawnShape> levels = coarserShapes(mesh);

    ASSERT_GE(levels.size(), 2U);
    std::size_t triangles = mesh.triangles.size();
    for (const DrawnShape& level : levels) {
        EXPECT_LE(3 * level.triangles.size(), 2 * triangles);
        triangles = level.triangles.size();
        EXPECT_EQ(std::ranges::count_if(level.points, [](const Vec3f& point) { return std::abs(point.z) < 1e-6; }), 80)
            << "the seam between the parts";
        EXPECT_EQ(level.partEnds.size(), 2U);
        for (const auto& [a, b, c] : level.triangles) {
            // The error is a mean over each corner's surroundings, and the ball's own facets lie a little inside.
            ASSERT_GT(glm::length(level.points[a] + level.points[b] + level.points[c]) / 3,
                      1 - 3 * level.errorMetres - 0.002);
        }
    }
    EXPECT_TRUE(coarserShapes(boxMesh(Vec3(1))).empty());
}

class Hasty : public testing::TestWithParam<DrawingMethod> {
protected:
    QImage draw(const Haste& haste) { return m_renderer.draw(m_scene, m_camera, m_options, view, {}, haste); }

    OffscreenRenderer m_renderer{2048, GetParam()};
    SiteBuilder m_site;
    Scene m_scene;
    Camera m_camera = lookingAt({0, -12, 3}, Vec3(0));
    RenderOptions m_options{.quality = RenderQuality::Quick};
};

INSTANTIATE_TEST_SUITE_P(Each, Hasty, testing::Values(DrawingMethod::Sifted, DrawingMethod::Instanced));

TEST_P(Hasty, AFrameWithLevelsOfDetailHasFewerTrianglesAndLooksTheSame)
{
    m_site.addMesh("Ball", ball(60));
    m_scene.setProject(m_site.project());
    const QImage whole = draw({});
    const std::size_t triangles = m_renderer.counts().triangles;
    draw({.errorPixels = 0.5});
    m_renderer.awaitLevelsOfDetail();

    EXPECT_LT(differingPixels(draw({.errorPixels = 0.5}), whole, 16), view.width * view.height / 400);
    EXPECT_LT(2 * m_renderer.counts().triangles, triangles);
    EXPECT_EQ(draw({}), whole);
}

TEST_P(Hasty, SmallObjectsAreLeftOutUnlessSelected)
{
    const ObjectId bolt = m_site.addBox("Bolt", {Vec3(0), Vec3(0.15)}).id();
    m_site.addBox("Pump", {{2, 0, 0}, {3, 1, 1}});
    m_scene.setProject(m_site.project());
    draw({.smallestPixels = 10});
    EXPECT_EQ(m_renderer.counts().items, 1U);

    m_options.selected = {bolt};
    draw({.smallestPixels = 10});
    EXPECT_EQ(m_renderer.counts().items, 2U);
}

TEST_P(Hasty, AFrameAtHalfResolutionShowsTheSameView)
{
    m_site.addBox("Box", {{1, 0, 0}, {3, 2, 2}}).coloured({160, 40, 200});
    m_scene.setProject(m_site.project());
    const QImage sharp = draw({});

    EXPECT_NE(draw({.resolution = 0.5}), sharp);
    EXPECT_LT(differingPixels(draw({.resolution = 0.5}), sharp, 40), 300);
}

TEST_P(Hasty, ASectionTakesEffectAtOnceEvenIfItsCapIsNotReady)
{
    m_site.addMesh("Ball", ball(120)).coloured({160, 40, 200});
    m_scene.setProject(m_site.project());
    m_camera = lookingAt({0, -4, 0}, Vec3(0));
    for (const bool orthographic : {false, true}) {
        m_camera.orthographic = orthographic;
        m_options.sections.clear();
        draw({});
        m_options.sections = {{{0, 0, 1}, 0.01}};
        const QImage hasty = draw({.patience = 0ms});

        EXPECT_EQ(hueOf(hasty.pixelColor(120, 80)), "grey");
        EXPECT_EQ(hueOf(hasty.pixelColor(120, 100)), "purple");
        EXPECT_LT(differingPixels(draw({}), hasty, 16), 300);
        EXPECT_TRUE(m_renderer.counts().complete);
    }
}

/// The time of a frame of so many milliseconds at its best, on a driver that is slowed by both pixels and objects.
FramePacer::Seconds timeOf(const Haste& haste, double milliseconds)
{
    return FramePacer::Seconds(milliseconds / 2000 * (haste.resolution * haste.resolution + 1 / haste.smallestPixels));
}

TEST(FramePacer, GivesUpDetailUntilFramesAreFastEnoughAndTakesItBack)
{
    FramePacer pacer(false);
    const Haste finest = pacer.moving();
    const auto run = [&](double milliseconds, int frames) {
        int changes = 0;
        for (int frame = 0; frame < frames; ++frame) {
            const Haste before = pacer.moving();
            pacer.record(timeOf(before, milliseconds));
            changes += timeOf(pacer.moving(), 1) != timeOf(before, 1) ? 1 : 0;
        }
        return changes;
    };
    EXPECT_EQ(run(30, 50) + run(500, 1) + run(30, 50), 0) << "one slow frame is let pass";

    run(150, 12);
    EXPECT_LT(timeOf(pacer.moving(), 150), 46ms);
    EXPECT_LE(run(150, 300), 8) << "it does not hunt";

    run(8, 60);
    EXPECT_EQ(timeOf(pacer.moving(), 1), timeOf(finest, 1));
    EXPECT_FALSE(pacer.affordsFinishing());
}

TEST(FramePacer, AGraphicsCardKeepsItsShadowsWhileItHasTheTime)
{
    FramePacer pacer(true);
    pacer.record(10ms);
    pacer.record(10ms);
    EXPECT_TRUE(pacer.affordsFinishing());

    pacer.record(30ms);
    pacer.record(30ms);
    EXPECT_FALSE(pacer.affordsFinishing());
}

} // namespace
} // namespace gantry
