#pragma once

#include "core/collision/shapes.h"

#include <cmath>
#include <optional>

namespace gantry {

/// The watertight segment test of Woop, Benthin and Wald (2013), in doubles. Space is sheared so that the segment runs
/// along an axis. Two triangles that share an edge then work out the same number for it, with opposite signs, so the
/// segment is inside one of them whatever the rounding.
struct ShearedSegment {
    int along; ///< The axis on which the segment is longest.
    int first; ///< The other two.
    int second;
    double firstSlope;
    double secondSlope;
    double inverseLength; ///< On the axis `along`.

    /// `motion` must not be zero.
    explicit ShearedSegment(const Vec3& motion)
    {
        const Vec3 size(std::abs(motion.x), std::abs(motion.y), std::abs(motion.z));
        const int zIsLongest = static_cast<int>(size.z > size.x) & static_cast<int>(size.z > size.y);
        along = 2 * zIsLongest + (static_cast<int>(size.y > size.x) & (1 - zIsLongest));
        first = (1 << along) & 3;
        second = (1 << first) & 3;
        inverseLength = 1 / on(motion, along);
        firstSlope = on(motion, first) * inverseLength;
        secondSlope = on(motion, second) * inverseLength;
    }

    /// With no branch, unlike GLM's operator[].
    static double on(const Vec3& vector, int axis) { return std::array{vector.x, vector.y, vector.z}[axis]; }

    /// A point's coordinates in the order first, second, along.
    Vec3 reordered(const Vec3& point) const { return {on(point, first), on(point, second), on(point, along)}; }

    /// Where the segment that starts at `from` crosses or touches the triangle, from 0 to 1. One that lies in its plane
    /// does not.
    std::optional<double> crossing(const Vec3& from, const Corners& corners) const
    {
        return crossingReordered(reordered(corners[0] - from), reordered(corners[1] - from),
                                 reordered(corners[2] - from));
    }

    /// The same for corners that are already relative to `from` and reordered.
    std::optional<double> crossingReordered(Vec3 a, Vec3 b, Vec3 c) const
    {
        for (Vec3* corner : {&a, &b, &c}) {
            corner->x -= firstSlope * corner->z;
            corner->y -= secondSlope * corner->z;
        }
        Vec3 weights(c.x * b.y - c.y * b.x, a.x * c.y - a.y * c.x, b.x * a.y - b.y * a.x);
        if (differInSign(weights)) {
            return std::nullopt;
        }
        // Rounding never turns a sign round, but can take it to zero, and leaves little of an edge-on triangle.
        const double scale = std::abs(c.x * b.y) + std::abs(a.x * c.y) + std::abs(b.x * a.y);
        if (weights.x * weights.y * weights.z == 0 || std::abs(weights.x + weights.y + weights.z) < 1e-4 * scale) {
            weights = {exactCross(c, b), exactCross(a, c), exactCross(b, a)};
            if (differInSign(weights) || weights == Vec3(0)) {
                return std::nullopt;
            }
        }
        // Measured from one corner, so that a face square to the axis gives its own coordinate exactly.
        const double depth =
            a.z + (weights.y * (b.z - a.z) + weights.z * (c.z - a.z)) / (weights.x + weights.y + weights.z);
        const double fraction = depth * inverseLength;
        return fraction >= 0 && fraction <= 1 ? std::optional(std::abs(fraction)) : std::nullopt;
    }

private:
    static bool differInSign(const Vec3& weights)
    {
        const auto count = [](bool x, bool y, bool z) { return int{x} + int{y} + int{z}; };
        return count(weights.x < 0, weights.y < 0, weights.z < 0) *
                   count(weights.x > 0, weights.y > 0, weights.z > 0) !=
               0;
    }

    /// Right to the last place or two, by Kahan's difference of products.
    static double exactCross(const Vec3& p, const Vec3& q)
    {
        const double product = p.y * q.x;
        return std::fma(p.x, q.y, -product) - std::fma(p.y, q.x, -product);
    }
};

} // namespace gantry
