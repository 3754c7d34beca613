#pragma once

#include "core/geometry/box.h"

#include <array>
#include <cstdint>

namespace gantry {

/// Names an inner node, or a leaf: a run of a mesh's triangles, or one box of the octree.
class NodeRef {
public:
    static constexpr unsigned countBits = 5;
    static constexpr std::uint32_t maxIndex = (1U << (32 - countBits)) - 1;

    NodeRef() = default;
    static NodeRef inner(std::uint32_t node) { return NodeRef(node << countBits); }
    static NodeRef leaf(std::uint32_t first, std::uint32_t count) { return NodeRef(first << countBits | count); }

    bool isLeaf() const { return count() != 0; }

    /// Of the node, or of the leaf's first entry.
    std::uint32_t index() const { return m_bits >> countBits; }
    std::uint32_t count() const { return m_bits & ((1U << countBits) - 1); }

    bool operator==(const NodeRef&) const = default;

private:
    explicit NodeRef(std::uint32_t bits) : m_bits(bits) {}

    std::uint32_t m_bits;
};

/// Eight children's boxes, laid out so that one vector instruction tests a side of them all. The used slots come
/// first; the others hold an empty box, which nothing overlaps.
struct alignas(32) WideNode {
    static constexpr std::size_t width = 8;

    /// Least x, y and z, then greatest x, y and z.
    std::array<std::array<float, width>, 6> sides;
    std::array<NodeRef, width> children;

    WideNode()
    {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            sides[axis].fill(std::numeric_limits<float>::infinity());
            sides[axis + 3].fill(-std::numeric_limits<float>::infinity());
        }
        children.fill(NodeRef::inner(0));
    }

    bool isUsed(std::size_t slot) const { return sides[0][slot] <= sides[3][slot]; }

    Box box(std::size_t slot) const
    {
        return {{sides[0][slot], sides[1][slot], sides[2][slot]}, {sides[3][slot], sides[4][slot], sides[5][slot]}};
    }

    void setBox(std::size_t slot, const Vec3f& min, const Vec3f& max)
    {
        for (int axis = 0; axis < 3; ++axis) {
            sides[static_cast<std::size_t>(axis)][slot] = min[axis];
            sides[static_cast<std::size_t>(axis) + 3][slot] = max[axis];
        }
    }

    /// Bit i is set if slot i overlaps or touches the box.
    unsigned overlapping(const Box& other) const
    {
        unsigned mask = 0;
        for (std::size_t slot = 0; slot < width && isUsed(slot); ++slot) {
            mask |= static_cast<unsigned>(box(slot).overlaps(other)) << slot;
        }
        return mask;
    }
};

/// No tree has more levels of nodes, so a walk through one can keep a stack of fixed size.
inline constexpr std::size_t maxTreeDepth = 48;

/// Calls `visit(leaf)` for each leaf under `from` whose box overlaps `box`.
template <typename Visit>
void forEachLeaf(const WideNode* nodes, NodeRef from, const Box& box, const Visit& visit)
{
    if (from.isLeaf()) {
        visit(from);
        return;
    }
    const WideNode& node = nodes[from.index()];
    for (unsigned mask = node.overlapping(box), slot = 0; mask != 0; mask >>= 1U, ++slot) {
        if ((mask & 1U) != 0) {
            forEachLeaf(nodes, node.children[slot], box, visit);
        }
    }
}

} // namespace gantry
