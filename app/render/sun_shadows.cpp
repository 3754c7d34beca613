#include "app/render/sun_shadows.h"

#include "app/render/gl_driver.h"

namespace gantry {
namespace {

/// However near the camera's focus is, the finer map reaches a fair part of the way across a hall.
constexpr double leastCloseReachShare = 0.06;

/// The shadow of anything smaller than a texel is blurred away.
constexpr PlanLimits exactLimits{.smallestPixels = 1, .castersOnly = true};
constexpr PlanLimits hastyLimits{.errorPixels = 0.5, .smallestPixels = 2, .castersOnly = true};

const Camera& sunCamera()
{
    static const Camera camera = lookingAt(toSun, Vec3(0));
    return camera;
}

/// Round all that casts a shadow on any date, so that shadows keep still in a film.
Box wideRegion(const StagedScene& staged)
{
    const glm::dmat3 axes = sunCamera().axes();
    const glm::dmat3 spans(glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2]));
    Box all;
    for (const ItemClusters::Cluster& cluster : staged.clusters.clusters()) {
        for (const auto& [centre, half, item] : staged.clusters.members(cluster)) {
            if (!cluster.ground && !staged.styling.isHidden(item) && !staged.styling.isGhost(item) &&
                !staged.shapes.isGone(item)) {
                const Vec3 middle = (staged.clusters.origin() + Vec3(centre)) * axes;
                all.add(Box{middle - Vec3(half) * spans, middle + Vec3(half) * spans});
            }
        }
    }
    // The border stays clear, and stands for everywhere beyond it.
    return all.empty() ? Box{Vec3(-1), Vec3(1)} : all.grown(0.01 * glm::length(all.size()) + 1e-6);
}

double sideOf(const Box& region)
{
    return std::max(region.size().x, region.size().y);
}

/// The part of `wide` that the camera sees up to a little past its focus. Empty if that is not much finer.
Box closeRegion(const Box& wide, const Camera& camera, PixelSize view)
{
    const double reach = std::max(1.6 * camera.focusMetres, leastCloseReachShare * glm::length(wide.size()));
    const glm::dmat3 sight = Frustum(camera, view, {.size = view}).placeToSight();
    const glm::dmat3 axes = sunCamera().axes();
    Box seen;
    for (const Vec3& corner : {Vec3(-1, -1, 1), Vec3(-1, 1, 1), Vec3(1, -1, 1), Vec3(1, 1, 1)}) {
        const Vec3 start = camera.orthographic ? sight * Vec3(corner.x, corner.y, 0) * camera.focusMetres : Vec3(0);
        seen.add((camera.eye + start) * axes);
        seen.add((camera.eye + start + (camera.orthographic ? camera.forward() : sight * corner) * reach) * axes);
    }
    Box close = {glm::max(seen.min, wide.min), glm::min(seen.max, wide.max)};
    close.min.z = wide.min.z;
    close.max.z = wide.max.z;
    return close.size().x > 0 && close.size().y > 0 && sideOf(close) < 0.65 * sideOf(wide) ? close : Box();
}

} // namespace

Frustum SunShadows::frustumOf(const Box& region) const
{
    Camera camera = sunCamera();
    camera.eye = camera.axes() * region.centre();
    camera.fovRadians = glm::radians(90.0);
    camera.focusMetres = sideOf(region) / 2;
    camera.orthographic = true;
    const PixelSize size{m_subject.side, m_subject.side};
    return {camera, size, {.size = size}, {-region.size().z / 2, region.size().z / 2}};
}

void SunShadows::update(const StagedScene& staged, const std::vector<CutPlane>& sections, const Camera& camera,
                        PixelSize view, bool hasty, PieceDrawer& drawer)
{
    const int side = std::clamp(std::max(view.width, view.height) / 256 * 256 + 512, 1024, 4096);
    const auto draw = [&](const Box& region, int left) {
        m_target.bind({2 * side, side});
        glViewport(left, 0, side, side);
        glScissor(left, 0, side, side);
        glEnable(GL_SCISSOR_TEST);
        glClear(GL_DEPTH_BUFFER_BIT);
        glDisable(GL_SCISSOR_TEST);
        const Frustum frustum = frustumOf(region);
        planFrame(staged, frustum, hasty ? hastyLimits : exactLimits, drawer);
        m_programs.prepare("", [&](const ShaderProgram& program) { program.set("toClip", frustum.toClip()); });
        drawer.drawOpaque(m_programs);
    };
    if (Subject subject{staged.scene.version(), staged.styling.version(), sections, side}; subject != m_subject) {
        m_subject = std::move(subject);
        m_wide = wideRegion(staged);
        m_close = {};
        draw(m_wide, 0);
    }
    if (const Box close = closeRegion(m_wide, camera, view); close != m_close) {
        m_close = close;
        if (!close.empty()) {
            draw(close, side);
        }
    }
}

void SunShadows::supply(const ShaderProgram& shade, const Camera& camera, int textureUnit) const
{
    const auto texelMetres = [&](const Box& region) { return sideOf(region) / m_subject.side; };
    const auto seenToMap = [&](const Box& region) {
        const Frustum sun = frustumOf(region);
        glm::dmat4 seenToSun(camera.axes());
        seenToSun[3] = glm::dvec4(camera.eye - sun.eye() + toSun * texelMetres(region), 1);
        const glm::dvec2 stored = DepthTesting::clipToStored();
        const glm::dmat4 toStored({1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, stored.x, 0}, {0, 0, stored.y, 1});
        return toStored * sun.toClip() * seenToSun;
    };
    const glm::dmat4 offTheMap({0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {2, 2, 0, 1});
    shade.setTexture("shadowMaps", textureUnit, GL_TEXTURE_2D, m_target.depth());
    shade.set("seenToWideMap", seenToMap(m_wide));
    shade.set("seenToCloseMap", m_close.empty() ? offTheMap : seenToMap(m_close));
    shade.set("texelMetres", glm::dvec2(texelMetres(m_wide), m_close.empty() ? 0 : texelMetres(m_close)));
    shade.set("texelSize", glm::dvec2(0.5, 1) / static_cast<double>(m_subject.side));
}

} // namespace gantry
