#pragma once

#include <string>
#include <string_view>

namespace gantry {

inline constexpr int largestTextureMegabytes = 100;
inline constexpr int largestTextureMegapixels = 68;

/// A texture as Gantry keeps it: a sound PNG or JPEG file, whose alpha is opacity. That is `colours` itself where it
/// already fits. `opacities` is a separate picture of them. Either may be empty. Throws with a cause alone.
std::string storedPicture(std::string_view colours, std::string_view opacities, bool ignoreAlpha);

} // namespace gantry
