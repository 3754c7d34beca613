#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace gantry {

/// What a frame may give up to be done sooner. The default is nothing, and then the picture is always the same.
struct Haste {
    double errorPixels = 0;    ///< How far a level of detail may stray from the true mesh.
    double smallestPixels = 0; ///< Objects that look smaller are left out, unless they are picked out.
    double resolution = 1;     ///< A quick frame is drawn at this share of the width and height, and stretched.

    /// How long to wait for new meshes and cuts to be made ready. None waits for them all.
    std::optional<std::chrono::milliseconds> patience;

    /// Unless it is 0, a promise that the lists in the options are as they were in the last frame with this number.
    std::uint64_t optionsVersion = 0;
};

} // namespace gantry
