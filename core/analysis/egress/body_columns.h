#pragma once

#include "core/collision/shapes.h"

#include <vector>

namespace gantry {

/// A range of heights of the feet at which an upright capsule overlaps something.
struct BlockedRange {
    double low = 0;
    double high = 0; ///< Where it comes to rest from above.

    // What it then touches.
    glm::dvec2 contactOffset{0}; ///< On plan, from its axis.
    double contactHeight = 0;
    bool onFace = false;

    int next = -1; ///< The one above.
};

/// For each point of a square lattice, exactly the heights at which an upright capsule is blocked: the triangles grown
/// by the capsule, and then sampled. Voxels that are worn away by the body's radius lose up to a cell at each side.
class BodyColumns {
public:
    /// Point (x, y) is at (x, y) * cellMetres.
    BodyColumns(int side, double cellMetres, double radius, double height);

    void add(const Corners& triangle);

    /// From the lowest up. No two overlap.
    template <typename Visit>
    void forEachRange(int x, int y, const Visit& visit) const
    {
        for (int index = m_lowest[columnOf(x, y)]; index >= 0; index = at(index).next) {
            visit(at(index));
        }
    }

private:
    std::size_t columnOf(int x, int y) const { return static_cast<std::size_t>(y) * m_side + x; }
    const BlockedRange& at(int index) const { return m_ranges[static_cast<std::size_t>(index)]; }
    bool isBlocked(std::size_t column, double low, double high) const;
    void block(std::size_t column, BlockedRange range);

    int m_side;
    double m_cellMetres;
    double m_radius;
    double m_height;
    std::vector<int> m_lowest;
    std::vector<BlockedRange> m_ranges;
};

} // namespace gantry
