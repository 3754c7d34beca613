#include "app/render/camera.h"

#include "core/scene/scene.h"
#include "tests/support/errors.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

#include <random>

namespace gantry {
namespace {

constexpr PixelSize view{800, 500};

/// The box on the screen round a box's corners.
Box onScreen(const Camera& camera, const Box& box)
{
    Box seen;
    for (int corner = 0; corner < 8; ++corner) {
        seen.add(Vec3(pixelOf(camera, box.corner(corner), view).value(), 0));
    }
    return seen;
}

class AnyCamera : public testing::TestWithParam<unsigned> {
protected:
    double between(double low, double high) { return std::uniform_real_distribution(low, high)(m_random); }

    std::mt19937 m_random{GetParam()};
    const Camera m_camera{.eye = {between(-5e6, 5e6), between(-5e6, 5e6), between(-50, 50)},
                          .yawRadians = between(-3, 3),
                          .pitchRadians = between(-1.5, 1.5),
                          .orthographic = GetParam() % 2 == 1};
    const Pixel m_pixel{between(0, 800), between(0, 500)};
    const Vec3 m_point = rayThrough(m_camera, m_pixel, view).at(between(1, 500));
};

INSTANTIATE_TEST_SUITE_P(Seeded, AnyCamera, testing::Range(0U, 16U));

TEST_P(AnyCamera, KeepsThePointUnderTheCursorWhileOrbitingZoomingAndPanning)
{
    const auto drift = [&](const Camera& moved, const Pixel& expected) {
        return glm::distance(pixelOf(moved, m_point, view).value(), expected);
    };
    EXPECT_LT(drift(m_camera, m_pixel), 1e-4);
    EXPECT_LT(drift(orbited(m_camera, m_point, between(-3, 3), between(-3, 3)), m_pixel), 1e-4);
    EXPECT_LT(drift(zoomed(m_camera, m_point, between(0.1, 3)), m_pixel), 1e-4);
    EXPECT_LT(drift(panned(m_camera, m_point, {40, -25}, view), m_pixel + Pixel(40, -25)), 1e-4);
}

TEST_P(AnyCamera, FitsABoxWhollyAndTightly)
{
    const Box box{m_point, m_point + Vec3(between(20, 90), between(20, 90), between(20, 90))};
    const Box seen = onScreen(fitted(m_camera, box, view.aspect()), box);
    EXPECT_TRUE(seen.min.x > 0 && seen.min.y > 0 && seen.max.x < 800 && seen.max.y < 500);
    EXPECT_GT(std::max(seen.size().x / 800, seen.size().y / 500), 0.9);
}

TEST(Camera, TheDefaultViewIsFromTheSouthEastAndTheSameOnEveryDate)
{
    SiteBuilder site;
    site.addBox("Ground", {{-500, -500, -1}, {500, 500, 0}});
    site.addBox("Hall", {{0, 0, 0}, {30, 20, 15}}).presentFrom(day(5));
    Scene scene(site.project());
    const Camera finished = defaultView(scene, view.aspect());
    scene.setTime(day(1));

    EXPECT_EQ(defaultView(scene, view.aspect()), finished);
    EXPECT_TRUE(finished.eye.x > 30 && finished.eye.y < 0 && finished.eye.z > 15);
    EXPECT_GT(onScreen(finished, {{0, 0, 0}, {30, 20, 15}}).size().y, 450) << "the ground is not what is framed";
}

TEST(Camera, AnOrthographicViewHasOneScaleAtEveryDepthAndBehindTheEye)
{
    Camera camera = lookingAt({0, -10, 0}, Vec3(0));
    camera.fovRadians = glm::radians(90.0);
    camera.orthographic = true;

    for (const double y : {-50.0, 0.0, 900.0}) {
        EXPECT_LT(glm::distance(pixelOf(camera, {4, y, 10}, view).value(), Pixel(500, 0)), 1e-9);
        EXPECT_LT(glm::distance(pixelOf(zoomed(camera, {0, y, 0}, 0.5), {4, 7, 0}, view).value(), Pixel(600, 250)),
                  1e-9);
    }
}

TEST(Camera, StraightUpOrDownHasNorthAtTheTop)
{
    for (const double height : {50.0, -50.0}) {
        const Camera camera = lookingAt({3, 4, height}, {3, 4, 0});
        EXPECT_LT(glm::distance(camera.up(), Vec3(0, 1, 0)), 1e-12);
        EXPECT_LT(glm::distance(camera.target(), Vec3(3, 4, 0)), 1e-12);
    }
}

TEST(Camera, AnEyeOnItsTargetIsRefused)
{
    EXPECT_THAT(errorFrom([] { lookingAt({1, 2, 3}, {1, 2, 3}); }), testing::HasSubstr("the same point"));
    EXPECT_THAT(errorFrom([] { lookingAt({1e30, 2, 3}, {1, 2, 3}); }), testing::HasSubstr("100,000 km"));
}

} // namespace
} // namespace gantry
