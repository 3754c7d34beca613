#include "app/render/see_through_layers.h"

namespace gantry {
namespace {

constexpr const char* layered = "#define LAYERED\n";

} // namespace

void SeeThroughLayers::bindBounds(const ShaderProgram& program, std::size_t layer, bool isLast) const
{
    // A bound that is not used still needs a texture, and not the one being drawn.
    const std::size_t nearer = layer > 0 ? layer - 1 : m_depths.size() - 1;
    program.setTexture("nearerLayer", firstFreeTextureUnit, GL_TEXTURE_2D, m_depths[nearer].depth());
    program.setTexture("ownLayer", firstFreeTextureUnit + 1, GL_TEXTURE_2D, m_depths[isLast ? nearer : layer].depth());
    program.set("hasBounds", glm::ivec2(layer > 0, !isLast));
}

void SeeThroughLayers::draw(PieceDrawer& drawer, const Frustum& frustum, RenderTarget& target, SurfacePrograms& surface,
                            const SurfacePrograms::Setter& setUniforms)
{
    glDepthMask(GL_TRUE);
    for (std::size_t layer = 0; layer < m_depths.size(); ++layer) {
        m_depths[layer].bind(frustum.size());
        glClear(GL_DEPTH_BUFFER_BIT);
        m_peel.prepare(layered, [&](const ShaderProgram& program) {
            program.set("toClip", frustum.toClip());
            bindBounds(program, layer, true);
        });
        drawer.drawLoaded(m_peel);
    }
    glDepthMask(GL_FALSE);

    target.bind(frustum.size());
    for (std::size_t layer = m_depths.size() + 1; layer-- > 0;) {
        surface.prepare(std::string(layered) + "#define BLENDED\n", [&](const ShaderProgram& program) {
            setUniforms(program);
            bindBounds(program, layer, layer == m_depths.size());
        });
        drawer.drawLoaded(surface);
    }
}

} // namespace gantry
