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

HWY_INLINE double largestOf(const Vec3& vector)
{
    return std::max(std::abs(vector.x), std::max(std::abs(vector.y), std::abs(vector.z)));
}

/// More than a few float operations can be wrong by, on a point and on what lies within the bounds.
HWY_INLINE double roundingOf(const Vec3& point, const Box& bounds)
{
    return 1e-6 * (largestOf(point) + largestOf(glm::max(-bounds.min, bounds.max))) + 1e-12;
}

/// A box that moves in a straight line, ready for the slab test.
struct Probe {
    std::array<float, 3> leading; ///< The box's side that meets things first, on each axis.
    std::array<float, 3> trailing;
    std::array<float, 3> inverseMotion;
    std::array<std::uint32_t, 3> entrySide; ///< Into WideNode::sides.
    std::array<std::uint32_t, 3> exitSide;

    HWY_INLINE Probe(const Vec3& centre, const Vec3& halfSize, const Vec3& motion)
    {
        setAxis(0, centre.x, halfSize.x, motion.x);
        setAxis(1, centre.y, halfSize.y, motion.y);
        setAxis(2, centre.z, halfSize.z, motion.z);
    }

    HWY_INLINE void setAxis(std::uint32_t axis, double centre, double halfSize, double motion)
    {
        const double ahead = std::copysign(halfSize, motion);
        leading[axis] = static_cast<float>(centre + ahead);
        trailing[axis] = static_cast<float>(centre - ahead);
        // Finite, since infinity times a zero distance would be NaN.
        inverseMotion[axis] = 1 / static_cast<float>(motion + std::copysign(1e-25, motion));
        const std::uint32_t backward = 3 * static_cast<std::uint32_t>(std::signbit(motion));
        entrySide[axis] = axis + backward;
        exitSide[axis] = axis + 3 - backward;
    }

    /// The slots that the box meets by the fraction `limit`, as bits, and when it enters each.
    HWY_INLINE unsigned meets(const WideNode& node, float limit, float* entries) const
    {
        const FloatTag tag;
        unsigned slots = 0;
        for (std::size_t lane = 0; lane < WideNode::width; lane += hn::Lanes(tag)) {
            const auto reaches = [&](std::uint32_t side, float from, std::size_t axis) {
                return hn::Mul(hn::Sub(hn::Load(tag, &node.sides[side][lane]), all(from)), all(inverseMotion[axis]));
            };
            const auto entry = [&](std::size_t axis) { return reaches(entrySide[axis], leading[axis], axis); };
            const auto exit = [&](std::size_t axis) { return reaches(exitSide[axis], trailing[axis], axis); };
            const Floats in = hn::Max(hn::Max(entry(0), entry(1)), hn::Max(entry(2), hn::Zero(tag)));
            const Floats out = hn::Min(hn::Min(exit(0), exit(1)), hn::Min(exit(2), all(limit)));
            hn::Store(in, tag, entries + lane);
            slots |= bitsOf(hn::Le(in, out)) << lane;
        }
        return slots;
    }
};

/// Calls `visit(leaf)` for the leaves that the probe meets by the fraction `limit`. The visitor may lower the limit,
/// and ends the search by making it negative.
template <typename Visit>
HWY_INLINE void traverse(const WideNode* nodes, NodeRef at, const Probe& probe, const float& limit, const Visit& visit)
{
    struct Waiting {
        NodeRef ref;
        float entry;
    };
    std::array<Waiting, (WideNode::width - 1) * maxTreeDepth + 1> waiting;
    Waiting* top = waiting.data();
    for (;;) {
        if (at.isLeaf()) {
            visit(at);
        } else {
            const WideNode& node = nodes[at.index()];
            alignas(32) std::array<float, WideNode::width> entries;
            unsigned slots = probe.meets(node, limit, entries.data());
            if (slots != 0) {
                const auto take = [&] {
                    const auto slot = static_cast<std::size_t>(std::countr_zero(slots));
                    slots &= slots - 1;
                    return Waiting{node.children[slot], entries[slot]};
                };
                Waiting nearest = take();
                const Waiting* const bottom = top;
                while (slots != 0) {
                    Waiting other = take();
                    if (other.entry < nearest.entry) {
                        std::swap(other, nearest);
                    }
                    Waiting* place = top++;
                    for (; place != bottom && place[-1].entry < other.entry; --place) {
                        *place = place[-1];
                    }
                    *place = other;
                }
                at = nearest.ref;
                continue;
            }
        }
        do {
            if (top == waiting.data()) {
                return;
            }
            --top;
        } while (top->entry > limit);
        at = top->ref;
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
