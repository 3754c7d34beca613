// Boxes and triangles, one to a vector lane. Highway compiles this once for each instruction set. Nothing is fused or
// approximated, so they all do the same sums.

#if defined(GANTRY_PAIR_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GANTRY_PAIR_LANES_INL_H
#undef GANTRY_PAIR_LANES_INL_H
#else
#define GANTRY_PAIR_LANES_INL_H
#endif

#include "core/collision/pair/tree_search.h"

#include <hwy/highway.h>

#include <bit>

HWY_BEFORE_NAMESPACE();
namespace gantry::HWY_NAMESPACE::lanes {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<float, WideNode::width>;
using Floats = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;

inline constexpr auto step = static_cast<std::uint32_t>(hn::MaxLanes(Tag()));

HWY_INLINE Floats all(float value)
{
    return hn::Set(Tag(), value);
}

/// Bit i is lane i.
HWY_INLINE unsigned bitsOf(Mask mask)
{
    std::uint8_t bytes[8];
    hn::StoreMaskBits(Tag(), mask, bytes);
    return bytes[0];
}

HWY_INLINE unsigned firstBits(std::uint32_t count)
{
    return (1U << count) - 1;
}

HWY_INLINE std::uint32_t takeLowest(unsigned& bits)
{
    const auto lowest = static_cast<std::uint32_t>(std::countr_zero(bits));
    bits &= bits - 1;
    return lowest;
}

/// Takes the bit whose gap is least, and the lowest of equals.
HWY_INLINE std::uint32_t takeNearest(unsigned& bits, const float* gaps)
{
    unsigned rest = bits;
    std::uint32_t nearest = takeLowest(rest);
    while (rest != 0) {
        const std::uint32_t other = takeLowest(rest);
        nearest = gaps[other] < gaps[nearest] ? other : nearest;
    }
    bits &= ~(1U << nearest);
    return nearest;
}

struct Points {
    Floats x;
    Floats y;
    Floats z;
};

HWY_INLINE Points all(const Vec3f& point)
{
    return {all(point.x), all(point.y), all(point.z)};
}

HWY_INLINE Points plus(const Points& a, const Points& b)
{
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

HWY_INLINE Points minus(const Points& a, const Points& b)
{
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

HWY_INLINE Points times(const Points& a, Floats factor)
{
    return {a.x * factor, a.y * factor, a.z * factor};
}

HWY_INLINE Points abs(const Points& a)
{
    return {hn::Abs(a.x), hn::Abs(a.y), hn::Abs(a.z)};
}

HWY_INLINE Points min(const Points& a, const Points& b)
{
    return {hn::Min(a.x, b.x), hn::Min(a.y, b.y), hn::Min(a.z, b.z)};
}

HWY_INLINE Points max(const Points& a, const Points& b)
{
    return {hn::Max(a.x, b.x), hn::Max(a.y, b.y), hn::Max(a.z, b.z)};
}

HWY_INLINE Floats dot(const Points& a, const Points& b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

HWY_INLINE Points cross(const Points& a, const Points& b)
{
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// Of unit length, or shorter where there is too little to go by.
HWY_INLINE Points unit(const Points& a)
{
    return times(a, all(1) / hn::Sqrt(dot(a, a) + all(1e-30F)));
}

HWY_INLINE Floats greatest(const Points& a)
{
    return hn::Max(a.x, hn::Max(a.y, a.z));
}

HWY_INLINE Floats least(const Points& a)
{
    return hn::Min(a.x, hn::Min(a.y, a.z));
}

/// The point's coordinates along the matrix's columns.
HWY_INLINE Points onAxes(const Points& point, const glm::mat3& axes)
{
    return {dot(point, all(axes[0])), dot(point, all(axes[1])), dot(point, all(axes[2]))};
}

/// From the gaps along three square axes, the distance, or if there is none the least overlap as a negative.
HWY_INLINE Floats combinedGap(const Points& gaps)
{
    const Points open = max(gaps, all(Vec3f(0)));
    return hn::Sqrt(dot(open, open)) + hn::Min(greatest(gaps), all(0));
}

struct Boxes {
    Points low;
    Points high;

    /// Unused slots give NaN or infinity in sums, so they must be masked out.
    HWY_INLINE Mask used() const { return hn::Le(low.x, high.x); }
    HWY_INLINE Points centre() const { return times(plus(low, high), all(0.5F)); }
    HWY_INLINE Points half() const { return times(minus(high, low), all(0.5F)); }

    HWY_INLINE Points gapsFrom(const Vec3f& otherLow, const Vec3f& otherHigh) const
    {
        return max(minus(low, all(otherHigh)), minus(all(otherLow), high));
    }
};

HWY_INLINE Boxes boxesOf(const WideNode& node, std::uint32_t first)
{
    const Tag tag;
    const auto& sides = node.sides;
    return {{hn::Load(tag, &sides[0][first]), hn::Load(tag, &sides[1][first]), hn::Load(tag, &sides[2][first])},
            {hn::Load(tag, &sides[3][first]), hn::Load(tag, &sides[4][first]), hn::Load(tag, &sides[5][first])}};
}

struct Triangles {
    Points a;
    Points b;
    Points c;

    HWY_INLINE Boxes bounds() const { return {min(a, min(b, c)), max(a, max(b, c))}; }
    HWY_INLINE Points normal() const { return cross(minus(b, a), minus(c, a)); }
    HWY_INLINE Points along(const Points& axis) const { return {dot(a, axis), dot(b, axis), dot(c, axis)}; }
    HWY_INLINE Triangles from(const Points& at) const { return {minus(a, at), minus(b, at), minus(c, at)}; }
    HWY_INLINE Triangles on(const glm::mat3& axes) const { return {onAxes(a, axes), onAxes(b, axes), onAxes(c, axes)}; }
};

HWY_INLINE Points pointsAt(const float* at, std::size_t run)
{
    return {hn::LoadU(Tag(), at), hn::LoadU(Tag(), at + run), hn::LoadU(Tag(), at + 2 * run)};
}

/// Lanes past the leaf's count hold other numbers.
HWY_INLINE Triangles trianglesOf(const MeshBvh& mesh, NodeRef leaf, std::uint32_t first)
{
    const float* at = mesh.coordinates(leaf) + first;
    const std::size_t run = leaf.count();
    return {pointsAt(at, run), pointsAt(at + 3 * run, run), pointsAt(at + 6 * run, run)};
}

/// Between three values and the range from `low` to `high`.
HWY_INLINE Floats gapOf(const Points& values, Floats low, Floats high)
{
    return hn::Max(least(values) - high, low - greatest(values));
}

/// Between three values and the range within `reach` of zero.
HWY_INLINE Floats gapOf(const Points& values, Floats reach)
{
    return hn::Max(least(values), hn::Neg(greatest(values))) - reach;
}

} // namespace gantry::HWY_NAMESPACE::lanes
HWY_AFTER_NAMESPACE();

#endif
