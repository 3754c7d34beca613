#pragma once

#include "app/render/sun_shadows.h"

namespace gantry {

/// Turns lit surfaces into the finished picture: shadows, ambient occlusion, and the mean of each pixel's samples.
class Finishing {
public:
    SunShadows& shadows() { return m_shadows; }

    /// Where the surfaces are to be drawn.
    RenderTarget& surfaces() { return m_surfaces; }

    /// Needs OpenGL's default state, and a vertex array bound. `reachLimitPixels` bounds how far round each pixel it
    /// looks.
    void finish(const Camera& camera, const Frustum& frustum, PixelSize view, const Tile& tile, int reachLimitPixels,
                Backdrop backdrop, GLuint framebuffer);

private:
    /// compose.frag reads this many.
    static constexpr int samplesPerPixel = 4;

    SunShadows m_shadows;
    RenderTarget m_surfaces{{.colour = GL_RGBA8, .depth = true, .samples = samplesPerPixel}};
    RenderTarget m_shades{{.colour = GL_R32UI}};
    ShaderVariants m_shade{"shade.frag"};
    ShaderVariants m_compose{"compose.frag"};
};

} // namespace gantry
