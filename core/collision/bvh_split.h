#pragma once

// How MeshBvh's builder divides a run of triangles in two.

#include "core/geometry/vectors.h"

#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <span>

namespace gantry {

/// A triangle's bounds, or a union of them. It holds the least corner and the negated greatest one, each padded to four
/// numbers, so that a union is one minimum of eight.
struct alignas(32) TriangleBox {
    std::array<float, 8> sides;

    TriangleBox() = default;

    TriangleBox(const Vec3f& a, const Vec3f& b, const Vec3f& c, std::uint32_t triangle)
    {
        const Vec3f min = glm::min(a, glm::min(b, c));
        const Vec3f max = glm::max(a, glm::max(b, c));
        sides = {min.x, min.y, min.z, std::bit_cast<float>(triangle | normalBit), -max.x, -max.y, -max.z, 0};
    }

    Vec3f least() const { return {sides[0], sides[1], sides[2]}; }
    Vec3f greatest() const { return {-sides[4], -sides[5], -sides[6]}; }
    float doubledCentre(std::size_t axis) const { return sides[axis] - sides[axis + 4]; }
    std::uint32_t triangle() const { return std::bit_cast<std::uint32_t>(sides[3]) & ~normalBit; }

private:
    /// Makes the index, which rides in the padding, an ordinary float: subnormal ones are slow.
    static constexpr std::uint32_t normalBit = 1U << 30U;
};

struct BoxRun {
    std::span<TriangleBox> boxes;
    TriangleBox bounds;
    TriangleBox doubledCentres; ///< The bounds of the boxes' centres.
    float area;                 ///< Half the surface of the bounds.
};

BoxRun measured(std::span<TriangleBox> boxes);

/// Reorders the run, leaves its first part in `run` and returns the rest. Neither is empty. Of sixteen cuts, it
/// takes the one that makes a random segment cheapest to test: the surface area heuristic.
BoxRun splitByArea(BoxRun& run);

/// The same, at the median along the longest axis.
BoxRun splitInHalf(BoxRun& run);

} // namespace gantry
