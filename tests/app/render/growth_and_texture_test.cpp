#include "app/render/cut_mesh.h"
#include "app/render/offscreen_renderer.h"
#include "app/render/shaded_mesh.h"
#include "tests/app/render/ways_of_drawing.h"
#include "tests/support/dice.h"
#include "tests/support/site_builder.h"

#include <QBuffer>
#include <QColor>
#include <gtest/gtest.h>

namespace gantry {
namespace {

double volumeOf(const Mesh& mesh)
{
    double volume = 0;
    for (const auto& [a, b, c] : mesh.triangles) {
        volume += glm::dot(Vec3(mesh.vertices[a]), glm::cross(Vec3(mesh.vertices[b]), Vec3(mesh.vertices[c]))) / 6;
    }
    return volume;
}

/// Of the triangles that lie at that height.
double areaAt(const Mesh& mesh, double height)
{
    double area = 0;
    for (const auto& [a, b, c] : mesh.triangles) {
        const auto& at = mesh.vertices;
        if (std::abs(at[a].z - height) + std::abs(at[b].z - height) + std::abs(at[c].z - height) < 1e-6) {
            area += glm::cross(at[b] - at[a], at[c] - at[a]).z / 2;
        }
    }
    return area;
}

Mesh joined(Mesh first, const Mesh& second, const Vec3f& offset, bool insideOut = false)
{
    const auto base = static_cast<std::uint32_t>(first.vertices.size());
    for (const Vec3f& vertex : second.vertices) {
        first.vertices.push_back(vertex + offset);
    }
    for (const auto& [a, b, c] : second.triangles) {
        first.triangles.push_back({base + a, base + (insideOut ? c : b), base + (insideOut ? b : c)});
    }
    first.partEnds.push_back(static_cast<std::uint32_t>(first.triangles.size()));
    return first;
}

TEST(CutMesh, TheTwoSidesOfAnyCutAddUpToTheWhole)
{
    const Mesh tank = joined(boxMesh({4, 3, 2}), boxMesh({2, 1, 1}), {0.5, 0, 0}, true);
    Dice dice(1);
    for (int trial = 0; trial < 200; ++trial) {
        const CutPlane plane{dice.direction(), dice.between(-0.9, 0.9)};
        const Mesh kept = cutMesh(tank, plane);

        ASSERT_TRUE(isWellFormed(kept));
        EXPECT_NEAR(volumeOf(kept) + volumeOf(cutMesh(tank, {-plane.normal, -plane.offset})), 22, 1e-3) << trial;
    }
}

TEST(CutMesh, TheLidLeavesABoreOpenAndCoversSolidsThatTouchOrOverlapOnce)
{
    const Mesh box = boxMesh(Vec3(2));
    const CutPlane plane{{0, 0, 1}, 0.25};
    Mesh careless = box;
    std::swap(careless.triangles[5][0], careless.triangles[5][1]);

    EXPECT_NEAR(areaAt(cutMesh(box, plane), 0.25), 4, 1e-5);
    EXPECT_NEAR(areaAt(cutMesh(joined(box, boxMesh(Vec3(1)), Vec3f(0), true), plane), 0.25), 3, 1e-5);
    EXPECT_NEAR(areaAt(cutMesh(joined(box, box, {2, 0, 0}), plane), 0.25), 8, 1e-5);
    EXPECT_NEAR(areaAt(cutMesh(joined(box, box, {1, 1, 0}), plane), 0.25), 7, 1e-5);
    EXPECT_NEAR(areaAt(cutMesh(joined(box, box, Vec3f(0), true), plane), 0.25), 4, 1e-5);
    EXPECT_NEAR(areaAt(cutMesh(careless, plane), 0.25), 4, 1e-5);
}

TEST(CutMesh, ASheetGetsNoLid)
{
    const Mesh fold{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {{0, 1, 3}, {0, 3, 2}}, {2}};

    EXPECT_EQ(areaAt(cutMesh(fold, {{0, 0, 1}, 0.5}), 0.5), 0);
}

TEST(ShadedMesh, SmoothingGroupsDecideWhichBendsAreEdges)
{
    const auto isSmooth = [](float rise, std::vector<std::uint32_t> groups) {
        const Mesh roof{.vertices = {{0, 0, 0}, {0, 1, 0}, {-1, 0, -rise}, {1, 0, -rise}},
                        .triangles = {{0, 1, 2}, {0, 3, 1}},
                        .partEnds = {2},
                        .smoothingGroups = std::move(groups)};
        return std::ranges::any_of(shadedMesh(roof).vertices,
                                   [](const ShadedVertex& vertex) { return vertex.normal[0] == 0; });
    };

    EXPECT_TRUE(isSmooth(0.6F, {1, 3}));
    EXPECT_FALSE(isSmooth(0.6F, {}));
    EXPECT_FALSE(isSmooth(0.1F, {1, 2}));
    EXPECT_FALSE(isSmooth(1, {1, 1})) << "a right angle";
}

class Appearance : public testing::TestWithParam<WayOfDrawing> {
protected:
    static constexpr PixelSize view{240, 180};

    void draw(SiteTime time = endOfTime)
    {
        if (!(m_scene.project() == m_site.project())) {
            m_scene.setProject(m_site.project());
        }
        m_scene.setTime(time);
        m_image = m_renderer.draw(m_scene, m_camera, m_options, view);
    }

    QColor at(const Vec3& point) const
    {
        const Pixel pixel = pixelOf(m_camera, point, view).value();
        return m_image.pixelColor(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
    }

    /// The channel that stands out there, or a dash.
    char hueAt(const Vec3& point) const
    {
        const QColor colour = at(point);
        return colour.hsvSaturation() < 90 ? '-' : "RGBR"[(colour.hsvHue() + 60) / 120];
    }

    /// Two metres square, with the picture upright on it.
    ObjectId addPicture(const QImage& image, const Pose& pose = {}, float repeats = 1)
    {
        QBuffer file;
        image.save(&file, "PNG");
        Project& project = m_site.project();
        const Mesh sheet{.vertices = {{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}},
                         .triangles = {{0, 1, 2}, {0, 2, 3}},
                         .partEnds = {2},
                         .texturePoints = {{0, 0}, {repeats, 0}, {repeats, repeats}, {0, repeats}}};
        Object object = project.at(m_site.addMesh("Picture", sheet, pose).id());
        const auto bytes = std::make_shared<const std::string>(file.data().toStdString());
        const TextureId texture = project.put(Texture{.hash = *bytes, .picture = bytes});
        object.materials = {project.put(Material{.colour = {255, 255, 255}, .texture = texture})};
        return project.put(object);
    }

    /// Top left, top right, bottom left and bottom right.
    static QImage quarters(std::array<QColor, 4> colours)
    {
        QImage image(32, 32, QImage::Format_ARGB32);
        for (int pixel = 0; pixel < 32 * 32; ++pixel) {
            image.setPixelColor(pixel % 32, pixel / 32, colours.at(pixel % 32 / 16 + pixel / 512 * 2));
        }
        return image;
    }

    TaskId addGrowingTask(Growth growth, LinkKind kind, const std::vector<Box>& boxes)
    {
        Project& project = m_site.project();
        Task task = project.at(m_site.addTask("T", "Work", day(1), day(5)));
        task.growth = growth;
        for (const Box& box : boxes) {
            project.put(Link{.object = m_site.addBox("Wall", box).id(), .task = task.id, .kind = kind});
        }
        return project.put(task);
    }

    OffscreenRenderer m_renderer{2048, GetParam().method};
    SiteBuilder m_site;
    Scene m_scene;
    Camera m_camera = lookingAt({0, -6, 0}, Vec3(0));
    RenderOptions m_options{.quality = GetParam().quality};
    QImage m_image;
};

class FullAppearance : public Appearance {};

INSTANTIATE_TEST_SUITE_P(Each, Appearance, testing::ValuesIn(everyWay));
INSTANTIATE_TEST_SUITE_P(Only, FullAppearance, testing::ValuesIn(fullWays));

TEST_P(Appearance, ATextureIsDrawnUprightAndGivesWayToTheSelection)
{
    m_site.addBox("Plain", {{1.5, 0, 0}, {2, 1, 0.5}}).coloured({0, 200, 0});
    draw();
    const ObjectId picture = addPicture(quarters({Qt::red, Qt::green, Qt::blue, Qt::gray}));
    draw();

    EXPECT_EQ((std::string{hueAt({-0.5, 0, 0.5}), hueAt({0.5, 0, 0.5}), hueAt({-0.5, 0, -0.5}), hueAt({0.5, 0, -0.5}),
                           hueAt({1.75, 0, 0.25})}),
              "RGB-G");
    m_options.selected = {picture};
    draw();
    EXPECT_EQ(hueAt({-0.5, 0, 0.5}), 'B');
}

TEST_P(Appearance, AFineTextureIsEvenFromAfar)
{
    addPicture(quarters({Qt::black, Qt::white, Qt::white, Qt::black}), {}, 333);
    draw();

    for (int step = -8; step <= 8; ++step) {
        EXPECT_NEAR(at({0.1 * step, 0, 0.07 * step}).green(), at(Vec3(0)).green(), 6);
    }
}

TEST_P(Appearance, WhatIsBehindShowsThroughHolesAndGlass)
{
    m_site.addBox("Behind", {{-3, 1, -3}, {3, 2, 3}}).coloured({0, 0, 255});
    const ObjectId grating = addPicture(quarters({Qt::red, Qt::transparent, Qt::transparent, Qt::red}));
    draw();
    EXPECT_EQ((std::string{hueAt({-0.5, 0, 0.5}), hueAt({0.5, 0, 0.5})}), "RB");

    const QColor glass(255, 0, 0, 128);
    addPicture(quarters({glass, glass, glass, glass}));
    m_options.hidden = {grating};
    draw();
    EXPECT_GT(at({0.3, 0, 0.5}).red(), 60);
    EXPECT_GT(at({0.3, 0, 0.5}).blue(), 60);
}

TEST_P(Appearance, ATasksObjectsGrowAsOneAndAreDemolishedInReverse)
{
    const std::vector<Box> boxes{{{-2, 0, -1}, {0, 1, 1}}, {{0, 0, -1}, {2, 1, 1}}};
    const auto seen = [&](SiteTime time) {
        draw(time);
        return std::string{hueAt({-1.5, 0, 0}), hueAt({-0.5, 0, 0}), hueAt({0.5, 0, 0}), hueAt({1.5, 0, 0})};
    };
    Task task = m_site.project().at(addGrowingTask(Growth::PlusX, LinkKind::Build, boxes));
    EXPECT_EQ(seen(day(1)), "----");
    EXPECT_EQ(seen(day(2)), "G---");
    EXPECT_EQ(seen(day(4)), "GGG-");
    EXPECT_EQ(seen(day(3)), "GG--");
    task.growth = Growth::MinusX;
    m_site.project().put(task);
    EXPECT_EQ(seen(day(2)), "---G");
    task.growth = Growth::None;
    m_site.project().put(task);
    EXPECT_EQ(seen(day(2)), "GGGG");

    m_site = {};
    addGrowingTask(Growth::PlusX, LinkKind::Demolish, boxes);
    EXPECT_EQ(seen(day(2)), "RRR-");
    EXPECT_EQ(seen(day(4)), "R---");
}

TEST_P(FullAppearance, AHalfGrownBlockLooksLikeABlockOfHalfTheHeightShadowAndAll)
{
    const Box ground{{-9, -9, -0.2}, {9, 9, 0}};
    m_camera = lookingAt({5, -4, 7}, {0, 0, 1});
    m_site.addBox("Ground", ground);
    addGrowingTask(Growth::Up, LinkKind::Build, {{{-1, -1, 0}, {1, 1, 4}}});
    draw(day(4));
    draw(day(3));
    const QImage grown = m_image;

    m_site = {};
    m_site.addBox("Ground", ground);
    addGrowingTask(Growth::None, LinkKind::Build, {{{-1, -1, 0}, {1, 1, 2}}});
    draw(day(3));

    int differing = 0;
    for (int pixel = 0; pixel < view.width * view.height; ++pixel) {
        const QPoint place(pixel % view.width, pixel / view.width);
        differing += std::abs(qGray(grown.pixel(place)) - qGray(m_image.pixel(place))) > 16 ? 1 : 0;
    }
    EXPECT_LT(differing, 40);
}

} // namespace
} // namespace gantry
