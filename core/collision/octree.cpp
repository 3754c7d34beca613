#include "core/collision/octree.h"

#include <algorithm>

namespace gantry {
namespace {

constexpr std::uint32_t width = WideNode::width;

/// Below this depth a cell's boxes are only dealt out evenly, which keeps the tree within maxTreeDepth.
constexpr std::size_t deepestOctant = 32;

double longestOf(const Vec3& size)
{
    return std::max({size.x, size.y, size.z});
}

double areaOf(const Box& box)
{
    const Vec3 size = box.size();
    return size.x * size.y + size.z * (size.x + size.y);
}

Box boundsOf(const WideNode& node)
{
    Box box;
    for (std::size_t slot = 0; slot < width; ++slot) {
        box.add(node.box(slot));
    }
    return box;
}

} // namespace

class Octree::Builder {
public:
    Builder(Octree& tree, std::span<const Box> boxes) : m_tree(tree), m_boxes(boxes)
    {
        m_entries.reserve(boxes.size());
        for (const Box& box : boxes) {
            m_entries.push_back({Vec3f(box.centre() - tree.m_origin), static_cast<float>(areaOf(box)),
                                 static_cast<std::uint32_t>(m_entries.size())});
        }
        m_spare.resize(m_entries.size());
    }

    void build(const Box& bounds) { addNode({m_entries, bounds}, 0, 0); }

private:
    struct Entry {
        Vec3f centre;
        float area;
        std::uint32_t box;
        std::uint32_t group = 0;
    };

    struct Cell {
        std::span<Entry> entries;
        Box bounds;
    };

    /// A node's children, before they become nodes themselves.
    struct Cells {
        std::array<Cell, width> cells;
        std::size_t count = 0;
    };

    /// Gives each entry its octant. An axis along which the centres spread less is left uncut, to keep cells near
    /// cubes, and a box nearly as large as the cell gets a group apart, since it would swell any octant that held it.
    static void chooseGroups(const Cell& cell)
    {
        const auto largeArea = static_cast<float>(areaOf(cell.bounds) / 4);
        Box centres;
        for (const Entry& entry : cell.entries) {
            if (entry.area <= largeArea) {
                centres.add(Vec3(entry.centre));
            }
        }
        const bool allLarge = centres.empty();
        if (allLarge) {
            for (const Entry& entry : cell.entries) {
                centres.add(Vec3(entry.centre));
            }
        }
        Vec3f middle(centres.centre());
        for (int axis = 0; axis < 3; ++axis) {
            if (centres.size()[axis] < longestOf(centres.size()) * 0.8) {
                middle[axis] = std::numeric_limits<float>::infinity();
            }
        }
        for (Entry& entry : cell.entries) {
            const glm::uvec3 above(glm::greaterThan(entry.centre, middle));
            entry.group = !allLarge && entry.area > largeArea ? width : above.x + 2 * above.y + 4 * above.z;
        }
    }

    static std::array<std::size_t, width + 1> countGroups(const Cell& cell)
    {
        std::array<std::size_t, width + 1> counts{};
        for (const Entry& entry : cell.entries) {
            ++counts[entry.group];
        }
        return counts;
    }

    Cells divide(const Cell& cell, std::size_t depth)
    {
        const std::size_t size = cell.entries.size();
        std::array<std::size_t, width + 1> counts{size};
        if (size > width && depth < deepestOctant) {
            chooseGroups(cell);
            counts = countGroups(cell);
        }
        if (std::ranges::max(counts) == size) {
            for (std::size_t index = 0; index < size; ++index) {
                cell.entries[index].group = static_cast<std::uint32_t>(index * width / size);
            }
            counts = countGroups(cell);
        } else if (std::ranges::min(counts) > 0) {
            // Nine groups and eight slots: two neighbouring octants share.
            for (Entry& entry : cell.entries) {
                entry.group = std::max(entry.group, 1U);
            }
            counts = countGroups(cell);
        }

        std::array<std::size_t, width + 1> next{};
        for (std::size_t group = 1; group <= width; ++group) {
            next[group] = next[group - 1] + counts[group - 1];
        }
        std::array<Box, width + 1> bounds;
        for (const Entry& entry : cell.entries) {
            m_spare[next[entry.group]++] = entry;
            bounds[entry.group].add(m_boxes[entry.box]);
        }
        std::copy_n(m_spare.begin(), size, cell.entries.begin());
        Cells parts;
        for (std::size_t group = 0; group <= width; ++group) {
            if (counts[group] > 0) {
                parts.cells[parts.count++] = {cell.entries.subspan(next[group] - counts[group], counts[group]),
                                              bounds[group]};
            }
        }
        return parts;
    }

    /// Testing eight slots costs no more than testing two, so spare slots take the parts of the largest children.
    void fillSpareSlots(Cells& children, std::size_t depth)
    {
        std::array<bool, width> tried{};
        while (children.count < width) {
            const auto worth = [&](std::size_t slot) {
                const Cell& cell = children.cells[slot];
                return tried[slot] || cell.entries.size() == 1 ? -1 : areaOf(cell.bounds);
            };
            std::size_t largest = 0;
            for (std::size_t slot = 1; slot < children.count; ++slot) {
                largest = worth(slot) > worth(largest) ? slot : largest;
            }
            if (worth(largest) < 0) {
                return;
            }
            const Cells parts = divide(children.cells[largest], depth + 1);
            if (children.count + parts.count - 1 > width) {
                tried[largest] = true;
                continue;
            }
            children.cells[largest] = parts.cells[0];
            for (std::size_t part = 1; part < parts.count; ++part) {
                children.cells[children.count++] = parts.cells[part];
            }
        }
    }

    std::uint32_t addNode(const Cell& cell, std::uint32_t ownSlot, std::size_t depth)
    {
        const auto node = static_cast<std::uint32_t>(m_tree.m_nodes.size());
        m_tree.m_nodes.emplace_back();
        m_tree.m_slotOfNode.push_back(ownSlot);
        if (cell.entries.empty()) {
            return node;
        }
        Cells children = divide(cell, depth);
        fillSpareSlots(children, depth);
        for (std::uint32_t place = 0; place < children.count; ++place) {
            const Cell& child = children.cells[place];
            const std::uint32_t slot = node * width + place;
            NodeRef ref = NodeRef::leaf(child.entries[0].box, 1);
            if (child.entries.size() == 1) {
                m_tree.m_slotOfBox[ref.index()] = slot;
            } else {
                ref = NodeRef::inner(addNode(child, slot, depth + 1));
            }
            m_tree.m_nodes[node].children[place] = ref;
            m_tree.setSlot(slot, child.bounds);
        }
        return node;
    }

    Octree& m_tree;
    std::span<const Box> m_boxes;
    std::vector<Entry> m_entries;
    std::vector<Entry> m_spare;
};

Octree::Octree(std::span<const Box> boxes) : m_slotOfBox(boxes.size())
{
    Box all;
    for (const Box& box : boxes) {
        all.add(box);
    }
    m_origin = all.empty() ? Vec3(0) : all.centre();
    Builder(*this, boxes).build(all);
    m_nodes.shrink_to_fit();
    m_slotOfNode.shrink_to_fit();
    fitBounds();
}

void Octree::move(std::size_t index, const Box& box)
{
    std::uint32_t slot = m_slotOfBox[index];
    setSlot(slot, box);
    for (std::uint32_t node = slot / width; node != 0; node = slot / width) {
        const Box fitted = boundsOf(m_nodes[node]);
        slot = m_slotOfNode[node];
        m_nodes[slot / width].setBox(slot % width, Vec3f(fitted.min), Vec3f(fitted.max));
    }
    fitBounds();
}

void Octree::setSlot(std::uint32_t slot, const Box& box)
{
    // Covers the narrowing to float, and the rounding of world coordinates as large as the origin's.
    const Vec3 min = box.min - m_origin;
    const Vec3 max = box.max - m_origin;
    const Vec3 slack = glm::abs(m_origin) * 1e-15 + 1e-12;
    constexpr double narrowing = std::numeric_limits<float>::epsilon();
    m_nodes[slot / width].setBox(slot % width, Vec3f(min - glm::abs(min) * narrowing - slack),
                                 Vec3f(max + glm::abs(max) * narrowing + slack));
}

void Octree::fitBounds()
{
    const Box fitted = boundsOf(m_nodes[0]);
    m_extent = longestOf(glm::max(-fitted.min, fitted.max));
    m_bounds = {fitted.min + m_origin, fitted.max + m_origin};
}

std::size_t Octree::bytes() const
{
    return m_nodes.capacity() * sizeof(WideNode) +
           (m_slotOfBox.capacity() + m_slotOfNode.capacity()) * sizeof(std::uint32_t);
}

} // namespace gantry
