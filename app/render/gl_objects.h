#pragma once

#include <epoxy/gl.h>

#include <cstddef>
#include <utility>

namespace gantry {

/// InstancedDrawer's two tables and a piece's picture take the units below it.
inline constexpr int firstFreeTextureUnit = 3;

inline const void* bufferOffset(std::size_t bytes)
{
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr): OpenGL takes offsets as pointers
}

enum class GlKind { Buffer, Texture, Framebuffer, VertexArray };

/// Owns one OpenGL object of the current context.
template <GlKind Kind>
class GlObject {
public:
    GlObject()
    {
        if constexpr (Kind == GlKind::Buffer) {
            glGenBuffers(1, &m_name);
        } else if constexpr (Kind == GlKind::Texture) {
            glGenTextures(1, &m_name);
        } else if constexpr (Kind == GlKind::Framebuffer) {
            glGenFramebuffers(1, &m_name);
        } else {
            glGenVertexArrays(1, &m_name);
        }
    }

    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;

    ~GlObject()
    {
        if constexpr (Kind == GlKind::Buffer) {
            glDeleteBuffers(1, &m_name);
        } else if constexpr (Kind == GlKind::Texture) {
            glDeleteTextures(1, &m_name);
        } else if constexpr (Kind == GlKind::Framebuffer) {
            glDeleteFramebuffers(1, &m_name);
        } else {
            glDeleteVertexArrays(1, &m_name);
        }
    }

    GLuint name() const { return m_name; }
    void swap(GlObject& other) noexcept { std::swap(m_name, other.m_name); }

private:
    GLuint m_name = 0;
};

using GlBuffer = GlObject<GlKind::Buffer>;
using GlTexture = GlObject<GlKind::Texture>;
using GlFramebuffer = GlObject<GlKind::Framebuffer>;
using GlVertexArray = GlObject<GlKind::VertexArray>;

} // namespace gantry
