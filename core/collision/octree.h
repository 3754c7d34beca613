#pragma once

#include "core/collision/wide_node.h"

#include <span>
#include <vector>

namespace gantry {

/// The coarse test: which of many boxes might matter. A box belongs to the octant that holds its centre, and each
/// cell's bounds are fitted to what it holds, so a box is stored once and can move without changing cells.
class Octree {
public:
    explicit Octree(std::span<const Box> boxes = {});

    /// Refits the cells above it.
    void move(std::size_t index, const Box& box);

    /// Round every box, and a little larger.
    const Box& bounds() const { return m_bounds; }

    /// The first is the root. Each leaf is one box, named by NodeRef::index(). Sides are relative to origin(), and
    /// rounded outward.
    std::span<const WideNode> nodes() const { return m_nodes; }
    const Vec3& origin() const { return m_origin; }

    /// No side is further from the origin.
    double extent() const { return m_extent; }

    /// Calls `visit(index)` for every box that overlaps `box`, and perhaps for some that miss it by a rounding.
    template <typename Visit>
    void forEachNear(const Box& box, const Visit& visit) const
    {
        forEachLeaf(m_nodes.data(), NodeRef::inner(0), {box.min - m_origin, box.max - m_origin},
                    [&](NodeRef leaf) { visit(std::size_t{leaf.index()}); });
    }

    std::size_t bytes() const;

private:
    class Builder;

    void setSlot(std::uint32_t slot, const Box& box);
    void fitBounds();

    Vec3 m_origin{0};
    double m_extent = 0;
    Box m_bounds;
    std::vector<WideNode> m_nodes;

    // A slot is a node's index times the width, plus the place in that node.
    std::vector<std::uint32_t> m_slotOfBox;
    std::vector<std::uint32_t> m_slotOfNode;
};

} // namespace gantry
