#include "app/render/sun_shadows.h"

namespace gantry {
namespace {

/// However near the camera's focus is, the finer map reaches a fair part of the way across a hall.
constexpr double leastCloseReachShare = 0.06;

/// Right, up and along the sun's rays, as for a camera.
glm::dmat3 sunAxes()
{
    return lookingAt(toSun, Vec3(0)).axes();
}

Box inSunAxes(const Box& box, const Vec3& eye)
{
    static const glm::dmat3 axes = sunAxes();
    static const glm::dmat3 spans(glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2]));
    const Vec3 centre = (box.centre() - eye) * axes;
    const Vec3 half = box.size() / 2.0 * spans;
    return {centre - half, centre + half};
}

/// The part of `wide` that the camera sees up to a little past its focus. Empty if that is not much finer.
Box closeRegion(const Box& wide, const Camera& camera, PixelSize view)
{
    const double reach = std::max(1.6 * camera.focusMetres, leastCloseReachShare * glm::length(wide.size()));
    const glm::dmat3 sight = Frustum(camera, view, {.size = view}).placeToSight();
    Box seen{Vec3(0), Vec3(0)};
    for (const Vec3& corner : {Vec3(-1, -1, 1), Vec3(-1, 1, 1), Vec3(1, -1, 1), Vec3(1, 1, 1)}) {
        seen.add(sight * corner * reach * sunAxes());
    }
    Box close = {glm::max(seen.min, wide.min), glm::min(seen.max, wide.max)};
    close.min.z = wide.min.z;
    close.max.z = wide.max.z;
    const Vec3 share = close.size() / wide.size();
    return share.x > 0 && share.y > 0 && share.x * share.y < 0.4 ? close : Box();
}

/// From world axes about the eye, to -1 to 1 across and through the region.
glm::dmat4 toClipOf(const Box& region)
{
    const Vec3 scale = 2.0 / region.size();
    const glm::dmat4 fit({scale.x, 0, 0, 0}, {0, scale.y, 0, 0}, {0, 0, scale.z, 0}, {-region.centre() * scale, 1});
    return fit * glm::dmat4(glm::transpose(sunAxes()));
}

} // namespace

void SunShadows::update(const Scene& scene, MeshStore& meshes, const Styling& styling, const RenderOptions& options,
                        const Camera& camera, PixelSize view)
{
    Subject subject{scene.version(), options, camera, view};
    if (subject == m_subject) {
        return;
    }
    std::vector<std::pair<std::size_t, Box>> casters;
    Box all;
    for (std::size_t item = 0; item < scene.items().size(); ++item) {
        if (styling.isShown(item) && !styling.isGhost(item) && !meshes.item(item).ground) {
            all.add(casters.emplace_back(item, inSunAxes(scene.items()[item].bounds, camera.eye)).second);
        }
    }
    // The border stays clear, and stands for everywhere beyond it.
    m_wide = all.empty() ? Box{Vec3(-1), Vec3(1)} : all.grown(0.01 * glm::length(all.size()) + 1e-6);
    m_close = closeRegion(m_wide, camera, view);
    m_side = std::clamp(std::max(view.width, view.height) / 256 * 256 + 512, 1024, 4096);

    m_target.bind({2 * m_side, m_side});
    glClear(GL_DEPTH_BUFFER_BIT);
    for (const bool close : {false, true}) {
        const Box& region = close ? m_close : m_wide;
        OpaquePieces pieces;
        for (const auto& [item, box] : casters) {
            const bool solid = styling.isSolid(item);
            for (std::uint32_t part = 0; part < meshes.item(item).partCount && box.overlaps(region); ++part) {
                if (Piece piece = styling.piece(item, part); isOpaque(piece)) {
                    piece.texture = piece.texture.alpha == TextureAlpha::CutOut ? piece.texture : StoredTexture();
                    pieces.add(piece, solid);
                }
            }
        }
        glViewport(close ? m_side : 0, 0, m_side, m_side);
        m_programs.prepare(meshes.hasTextures(),
                           [&](const ShaderProgram& program) { program.set("toClip", toClipOf(region)); });
        pieces.draw(meshes, scene, camera.eye, m_programs);
    }
    m_subject = std::move(subject);
}

void SunShadows::supply(const ShaderProgram& shade, int textureUnit) const
{
    const auto texelMetres = [&](const Box& region) { return std::max(region.size().x, region.size().y) / m_side; };
    const auto seenToMap = [&](const Box& region) {
        const double bias = texelMetres(region) / region.size().z;
        const glm::dmat4 toDepth({1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0.5, 0}, {0, 0, 0.5 - bias, 1});
        return toDepth * toClipOf(region) * glm::dmat4(m_subject.camera.axes());
    };
    const glm::dmat4 offTheMap({0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {2, 2, 0, 1});
    shade.setTexture("shadowMaps", textureUnit, GL_TEXTURE_2D, m_target.depth());
    shade.set("seenToWideMap", seenToMap(m_wide));
    shade.set("seenToCloseMap", m_close.empty() ? offTheMap : seenToMap(m_close));
    shade.set("texelMetres", glm::dvec2(texelMetres(m_wide), m_close.empty() ? 0 : texelMetres(m_close)));
    shade.set("texelSize", glm::dvec2(0.5, 1) / static_cast<double>(m_side));
}

} // namespace gantry
