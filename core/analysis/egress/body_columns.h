#pragma once

#include "core/collision/shapes.h"

#include <span>
#include <vector>

namespace gantry {

inline bool isLevel(const Corners& corners)
{
    return corners[0].z == corners[1].z && corners[0].z == corners[2].z;
}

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
    struct Shape {
        int side = 0; ///< Point (x, y) is at (x, y) * cellMetres.
        double cellMetres = 0;
        double radius = 0;
        double height = 0;

        // Of the feet. The ranges are right only between these.
        double lowest = 0;
        double highest = 0;
    };

    BodyColumns(const Shape& shape, std::span<const Corners> triangles);

    /// From the lowest up. No two overlap.
    template <typename Visit>
    void forEachRange(int x, int y, const Visit& visit) const
    {
        for (int index = m_lowest[columnOf(x, y)]; index >= 0; index = at(index).next) {
            visit(at(index));
        }
    }

private:
    std::size_t columnOf(int x, int y) const { return static_cast<std::size_t>(y) * m_shape.side + x; }
    const BlockedRange& at(int index) const { return m_ranges[static_cast<std::size_t>(index)]; }
    int firstFrom(double metres) const;
    int lastTo(double metres) const;
    void addLevelFace(const Corners& triangle);
    void add(const Corners& triangle);
    bool isBlocked(std::size_t column, double low, double high) const;
    void block(std::size_t column, BlockedRange range);

    Shape m_shape;
    std::vector<int> m_lowest;
    std::vector<BlockedRange> m_ranges;
};

} // namespace gantry
