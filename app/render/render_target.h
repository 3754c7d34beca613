#pragma once

#include "app/render/gl_objects.h"
#include "app/render/pixel_size.h"

namespace gantry {

/// A framebuffer with its textures, which take memory only once it is bound.
class RenderTarget {
public:
    struct Layout {
        GLenum colour = GL_NONE; ///< GL_RGBA8 or GL_R32UI.
        bool depth = false;
        bool compared = false; ///< Its depths are read through a shadow sampler, which passes the nearer.
        int samples = 1;
    };

    explicit RenderTarget(Layout layout) : m_layout(layout) {}

    /// Also sets the viewport. Throws if the driver has no room for that size.
    void bind(PixelSize size);

    GLuint framebuffer() const { return m_framebuffer.name(); }
    const GlTexture& colour() const { return m_colour; }
    const GlTexture& depth() const { return m_depth; }

private:
    void attach(GLenum attachment, const GlTexture& texture, GLenum format, PixelSize size) const;

    Layout m_layout;
    PixelSize m_size;
    GlFramebuffer m_framebuffer;
    GlTexture m_colour;
    GlTexture m_depth;
};

} // namespace gantry
