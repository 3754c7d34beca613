#pragma once

#include <epoxy/gl.h>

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

} // namespace gantry
