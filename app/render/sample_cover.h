#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace gantry {

/// Corners are rounded to this many steps across a pixel, as a driver rounds them.
inline constexpr int stepsPerPixel = 256;

/// The depth and the owner of each sample, in a row for each height at which there are samples.
struct SampleGrid {
    static constexpr int padding = 8; ///< After each row, so that a vector may run past its end.

    float* depths = nullptr;
    std::uint32_t* owners = nullptr;
    int width = 0;
    int sampleBits = 0;           ///< The logarithm of the samples in a pixel.
    std::array<int, 4> offsets{}; ///< Steps across its pixel to the sample, by the row's number modulo 4.

    std::size_t startOf(int row) const { return static_cast<std::size_t>(row) * (width + padding); }
};

struct ScreenCorner {
    float x = 0; ///< In pixels.
    float y = 0;
    float depth = 0;
    std::int32_t stepsX = 0;
    std::int32_t stepsY = 0;
    std::int32_t column = 0; ///< How many lines of samples are to its left, and below it.
    std::int32_t row = 0;
    std::uint32_t outside = 0; ///< A bit for each plane that must clip it. If any is set, all else is void.
};

enum class Sifting {
    Hiding,   ///< A triangle passes if it is the nearest so far at some sample, and then hides what is behind it.
    Showing,  ///< The same, but it hides nothing.
    Anywhere, ///< It passes if it covers a sample.
};

/// Takes a triangle whose corners run anticlockwise, and returns whether it passes. Where it hides, it makes `number`
/// the owner. A sample on a left or a bottom side is covered, and greater depths are nearer.
using CoverFunction = bool (*)(const SampleGrid& grid, const ScreenCorner& a, const ScreenCorner& b,
                               const ScreenCorner& c, std::uint32_t number);

/// In the best vector instructions that the processor has.
CoverFunction coverFunction(Sifting sifting);

/// The least whole number that is no less than `value`, within 0 to `most`.
inline int ceilingWithin(double value, int most)
{
    const double above = value > 0 ? value : 0;
    return most - static_cast<int>(above < most ? most - above : 0);
}

} // namespace gantry
