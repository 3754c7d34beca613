#include "app/render/render_target.h"

#include "core/base/error.h"

#include <fmt/format.h>

namespace gantry {

void RenderTarget::bind(PixelSize size)
{
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer.name());
    glViewport(0, 0, size.width, size.height);
    if (size == m_size) {
        return;
    }
    m_size = {};
    if (m_layout.colour != GL_NONE) {
        attach(GL_COLOR_ATTACHMENT0, m_colour, m_layout.colour, size);
    } else {
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
    if (m_layout.depth) {
        attach(GL_DEPTH_ATTACHMENT, m_depth, GL_DEPTH_COMPONENT32F, size);
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error({.cause = fmt::format("the graphics driver cannot draw {} by {} pixels", size.width, size.height)});
    }
    m_size = size;
}

void RenderTarget::attach(GLenum attachment, const GlTexture& texture, GLenum format, PixelSize size) const
{
    const GLenum target = m_layout.samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
    glBindTexture(target, texture.name());
    if (m_layout.samples > 1) {
        glTexImage2DMultisample(target, m_layout.samples, format, size.width, size.height, GL_TRUE);
    } else {
        const bool isDepth = attachment == GL_DEPTH_ATTACHMENT;
        const GLenum channels = isDepth ? GL_DEPTH_COMPONENT : format == GL_R32UI ? GL_RED_INTEGER : GL_RGBA;
        glTexImage2D(target, 0, static_cast<GLint>(format), size.width, size.height, 0, channels, GL_UNSIGNED_BYTE,
                     nullptr);
        glTexParameteri(target, GL_TEXTURE_MIN_FILTER, m_layout.compared ? GL_LINEAR : GL_NEAREST);
        glTexParameteri(target, GL_TEXTURE_MAG_FILTER, m_layout.compared ? GL_LINEAR : GL_NEAREST);
        glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glTexParameteri(target, GL_TEXTURE_COMPARE_MODE, m_layout.compared ? GL_COMPARE_REF_TO_TEXTURE : GL_NONE);
        glTexParameteri(target, GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
    }
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, target, texture.name(), 0);
}

} // namespace gantry
