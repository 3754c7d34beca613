#pragma once

namespace gantry {

struct PixelSize {
    int width = 0;
    int height = 0;

    double aspect() const { return height > 0 && width > 0 ? static_cast<double>(width) / height : 1; }
    bool operator==(const PixelSize&) const = default;
};

/// A rectangle of a larger view.
struct Tile {
    int left = 0;
    int top = 0;
    PixelSize size;
};

} // namespace gantry
