#pragma once

#include <string>
#include <string_view>

namespace gantry {

/// A .glb file is a glTF document and its first buffer, each after a header.
struct GlbParts {
    std::string_view json;
    std::string_view binary;
};

inline constexpr std::size_t glbJsonOffset = 20;

// Both throw with a cause alone.
GlbParts glbParts(std::string_view file);
std::string glbFile(const GlbParts& parts);

} // namespace gantry
