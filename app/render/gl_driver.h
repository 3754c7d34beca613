#pragma once

#include <epoxy/gl.h>
#include <glm/vec2.hpp>

#include <algorithm>
#include <array>
#include <string_view>

namespace gantry {

/// Whether the current context draws on the processor.
inline bool isSoftwareDriver()
{
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Basic Render", "Software"},
                               [&](const char* word) { return name.find(word) != std::string_view::npos; });
}

/// Tests depths as Frustum gives them, greater for nearer, for as long as it lives.
class DepthTesting {
public:
    DepthTesting()
    {
        if (hasClipControl()) {
            glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
        }
        glClearDepth(0);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_GEQUAL);
    }

    DepthTesting(const DepthTesting&) = delete;
    DepthTesting& operator=(const DepthTesting&) = delete;

    ~DepthTesting()
    {
        if (hasClipControl()) {
            glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
        }
    }

    /// The scale and offset from a depth in clip coordinates to that in the buffer.
    static glm::dvec2 clipToStored() { return hasClipControl() ? glm::dvec2(1, 0) : glm::dvec2(0.5, 0.5); }

    /// That which is stored as 0.
    static double farthestClipDepth() { return hasClipControl() ? 0 : -1; }

private:
    /// Without it OpenGL squeezes depths into 0.5 to 1, where a float has no more precision than a 23-bit integer.
    static bool hasClipControl() { return epoxy_gl_version() >= 45 || epoxy_has_gl_extension("GL_ARB_clip_control"); }
};

} // namespace gantry
