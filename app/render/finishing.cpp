#include "app/render/finishing.h"

#include "app/render/gl_driver.h"

namespace gantry {
namespace {

/// How far round a pixel things can hide the sky from it, as a share of the view's height.
constexpr double occlusionReach = 0.035;

} // namespace

void Finishing::finish(const Camera& camera, const Frustum& frustum, PixelSize view, const Tile& tile,
                       int reachLimitPixels, Backdrop backdrop, GLuint framebuffer)
{
    const double unitsPerPixel = frustum.unitsPerPixel();
    const glm::dvec2 stored = DepthTesting::clipToStored();
    const glm::dvec2 depthToNearness =
        glm::dvec2(1, -stored.y) / stored.x / (camera.orthographic ? 1 : frustum.depths().nearest);
    const auto useWithDepths = [&](const ShaderProgram& program) {
        program.use();
        program.setTexture("depths", firstFreeTextureUnit, GL_TEXTURE_2D_MULTISAMPLE, m_surfaces.depth());
        program.set("depthToNearness", depthToNearness);
        program.set("lastPixel", glm::ivec2(tile.size.width - 1, tile.size.height - 1));
    };
    glm::vec2 firstSample(0.5F);
    glGetMultisamplefv(GL_SAMPLE_POSITION, 0, &firstSample.x);

    const ShaderProgram& shade =
        m_shade.variant("whole_view.vert", camera.orthographic ? "#define ORTHOGRAPHIC\n" : "#define ADAPTING\n");
    m_shades.bind(tile.size);
    useWithDepths(shade);
    m_shadows.supply(shade, camera, firstFreeTextureUnit + 1);
    shade.set("nearnessToMetres", frustum.depthToMetres());
    shade.set("pixelToUnits", Vec3(frustum.bottomLeft() + glm::dvec2(firstSample) * unitsPerPixel, unitsPerPixel));
    shade.set("corner", glm::ivec2(tile.left, view.height - tile.top - tile.size.height));
    shade.set("reachPixels", std::clamp(occlusionReach * view.height, 4.0, reachLimitPixels - 4.0));
    glDrawArrays(GL_TRIANGLES, 0, 3);

    const ShaderProgram& compose =
        m_compose.variant("whole_view.vert", backdrop == Backdrop::Transparent ? "#define CLEAR_BACKDROP\n" : "");
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    useWithDepths(compose);
    compose.setTexture("colours", firstFreeTextureUnit + 1, GL_TEXTURE_2D_MULTISAMPLE, m_surfaces.colour());
    compose.setTexture("shades", firstFreeTextureUnit + 2, GL_TEXTURE_2D, m_shades.colour());
    const double step = 10 * unitsPerPixel;
    compose.set("sameSurface", camera.orthographic ? glm::dvec2(0.001, step / -frustum.depthToMetres().x)
                                                   : glm::dvec2(std::max(step, 0.004), 1e-20));
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace gantry
