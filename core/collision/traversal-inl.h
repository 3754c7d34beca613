// Takes a moving box through a tree of WideNodes, nearest first. Highway compiles this once for each instruction set.
//
// Floats only rule things out here, with room for their rounding; doubles decide every hit. Nothing is fused or
// approximated, so every instruction set does the same sums.

#if defined(GANTRY_TRAVERSAL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GANTRY_TRAVERSAL_INL_H
#undef GANTRY_TRAVERSAL_INL_H
#else
#define GANTRY_TRAVERSAL_INL_H
#endif

#include "core/collision/wide_node.h"
#include "core/geometry/pose.h"

#include <hwy/cache_control.h>
#include <hwy/highway.h>

#include <bit>
#include <cmath>

HWY_BEFORE_NAMESPACE();
namespace gantry::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, WideNode::width>;
using Floats = hn::Vec<FloatTag>;

HWY_INLINE Floats all(float value)
{
    return hn::Set(FloatTag(), value);
}

/// Bit i is lane i.
HWY_INLINE unsigned bitsOf(hn::Mask<FloatTag> mask)
{
    std::uint8_t bytes[8];
    hn::StoreMaskBits(FloatTag(), mask, bytes);
    return bytes[0];
}

HWY_INLINE double sumOfSizes(const Vec3& vector)
{
    return std::abs(vector.x) + std::abs(vector.y) + std::abs(vector.z);
}

/// More than a few float operations can be wrong by, on a point and on coordinates no larger than `extent`.
HWY_INLINE double roundingOf(const Vec3& point, double extent)
{
    return 1e-6 * (sumOfSizes(point) + extent) + 1e-12;
}

HWY_INLINE bool isTurned(const Pose& pose)
{
    return sumOfSizes({pose.rotation.x, pose.rotation.y, pose.rotation.z}) > 0;
}

/// The part of the slab test that depends only on the motion.
struct Heading {
    std::array<float, 3> inverse;
    std::array<std::uint32_t, 3> entrySide; ///< Into WideNode::sides.
    std::array<std::uint32_t, 3> exitSide;

    HWY_INLINE explicit Heading(const Vec3& motion)
    {
        setAxis(0, static_cast<float>(motion.x));
        setAxis(1, static_cast<float>(motion.y));
        setAxis(2, static_cast<float>(motion.z));
    }

    HWY_INLINE void setAxis(std::uint32_t axis, float motion)
    {
        // Finite, since infinity times a zero distance would be NaN.
        inverse[axis] = 1 / (motion + std::copysign(1e-25F, motion));
        const std::uint32_t backward = 3 * (std::bit_cast<std::uint32_t>(motion) >> 31U);
        entrySide[axis] = axis + backward;
        exitSide[axis] = axis + 3 - backward;
    }
};

using KeyTag = hn::RebindToSigned<FloatTag>;

/// A key is a fraction that is not negative, whose bits sort as it does, with a slot's number in place of the last few.
using Keys = std::array<std::int32_t, WideNode::width>;
constexpr std::int32_t slotBits = WideNode::width - 1;
constexpr std::int32_t noKey = std::numeric_limits<std::int32_t>::max();
alignas(32) constexpr Keys slotNumbers{0, 1, 2, 3, 4, 5, 6, 7};

/// For the slots from `first` on. Those not in `wanted` get noKey.
HWY_INLINE hn::Vec<KeyTag> keysOf(Floats fractions, hn::Mask<FloatTag> wanted, std::size_t first)
{
    const KeyTag tag;
    const auto keys = hn::Or(hn::And(hn::BitCast(tag, fractions), hn::Set(tag, noKey - slotBits)),
                             hn::Load(tag, &slotNumbers[first]));
    return hn::IfThenElse(hn::RebindMask(tag, wanted), keys, hn::Set(tag, noKey));
}

/// A box that moves in a straight line.
struct Probe {
    const Heading& heading;
    std::array<float, 3> leading; ///< The box's side that meets things first, on each axis.
    std::array<float, 3> trailing;

    HWY_INLINE Probe(const Vec3f& centre, const Vec3f& halfSize, const Heading& motion) : heading(motion)
    {
        const Vec3f ahead(std::copysign(halfSize.x, motion.inverse[0]), std::copysign(halfSize.y, motion.inverse[1]),
                          std::copysign(halfSize.z, motion.inverse[2]));
        leading = {centre.x + ahead.x, centre.y + ahead.y, centre.z + ahead.z};
        trailing = {centre.x - ahead.x, centre.y - ahead.y, centre.z - ahead.z};
    }

    /// The slots that the box meets by the fraction `limit`, as bits, and the key of when it enters each.
    HWY_INLINE unsigned meets(const WideNode& node, float limit, Keys& keys) const
    {
        const FloatTag tag;
        unsigned bits = 0;
        for (std::size_t lane = 0; lane < WideNode::width; lane += hn::Lanes(tag)) {
            const auto reaches = [&](std::uint32_t side, float from, std::size_t axis) {
                return hn::Mul(hn::Sub(hn::Load(tag, &node.sides[side][lane]), all(from)), all(heading.inverse[axis]));
            };
            const auto entry = [&](std::size_t axis) { return reaches(heading.entrySide[axis], leading[axis], axis); };
            const auto exit = [&](std::size_t axis) { return reaches(heading.exitSide[axis], trailing[axis], axis); };
            const Floats in = hn::Max(hn::Max(entry(0), entry(1)), hn::Max(entry(2), hn::Zero(tag)));
            const Floats out = hn::Min(hn::Min(exit(0), exit(1)), hn::Min(exit(2), all(limit)));
            const auto met = hn::Le(in, out);
            hn::Store(keysOf(in, met, lane), KeyTag(), &keys[lane]);
            bits |= bitsOf(met) << lane;
        }
        return bits;
    }
};

/// As bits, the slots whose keys are within the limit.
HWY_INLINE unsigned slotsWithin(const Keys& keys, float limit)
{
    const KeyTag tag;
    const auto tooFar = hn::Set(tag, (std::bit_cast<std::int32_t>(limit) | slotBits) + 1);
    unsigned bits = 0;
    for (std::size_t lane = 0; lane < keys.size(); lane += hn::Lanes(tag)) {
        bits |= bitsOf(hn::RebindMask(FloatTag(), hn::Lt(hn::Load(tag, &keys[lane]), tooFar))) << lane;
    }
    return bits;
}

/// Strikes out the least key, and returns its slot.
HWY_INLINE std::size_t takeNearest(Keys& keys)
{
    const KeyTag tag;
    auto least = hn::Load(tag, keys.data());
    for (std::size_t lane = hn::Lanes(tag); lane < keys.size(); lane += hn::Lanes(tag)) {
        least = hn::Min(least, hn::Load(tag, &keys[lane]));
    }
    least = hn::MinOfLanes(tag, least);
    for (std::size_t lane = 0; lane < keys.size(); lane += hn::Lanes(tag)) {
        const auto own = hn::Load(tag, &keys[lane]);
        hn::Store(hn::IfThenElse(hn::Eq(own, least), hn::Set(tag, noKey), own), tag, &keys[lane]);
    }
    return static_cast<std::size_t>(hn::GetLane(least) & slotBits);
}

/// Calls `visit(leaf)` for the leaves that the probe meets by the fraction `limit`. The visitor may lower the limit,
/// and ends the search by making it negative.
///
/// Children are never sorted, which would take branches that no processor can predict. A node waits on the stack with
/// all of its keys, and gives up its nearest child each time it is asked.
template <typename Visit>
HWY_INLINE void traverse(const WideNode* nodes, NodeRef at, const Probe& probe, const float& limit, const Visit& visit)
{
    alignas(32) std::array<Keys, maxTreeDepth + 1> keys;
    std::array<const WideNode*, maxTreeDepth + 1> parents;
    std::size_t top = 0;
    for (;;) {
        unsigned waiting = 0;
        if (at.isLeaf()) {
            visit(at);
        } else {
            parents[top] = nodes + at.index();
            hwy::Prefetch(&parents[top]->children);
            waiting = probe.meets(*parents[top], limit, keys[top]);
            if (std::has_single_bit(waiting)) {
                at = parents[top]->children[static_cast<std::size_t>(std::countr_zero(waiting))];
                continue;
            }
        }
        while (waiting == 0) {
            if (top == 0) {
                return;
            }
            waiting = slotsWithin(keys[--top], limit);
        }
        at = parents[top]->children[takeNearest(keys[top])];
        top += static_cast<std::size_t>((waiting & (waiting - 1)) != 0);
    }
}

/// The least float limit that cannot hide a hit at that fraction.
HWY_INLINE float limitFor(double fraction)
{
    return static_cast<float>(fraction) * (1 + 2 * std::numeric_limits<float>::epsilon());
}

} // namespace gantry::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
