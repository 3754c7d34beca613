#include "core/analysis/egress/floor_patches.h"

#include <algorithm>

namespace gantry {
namespace {

constexpr int tileCells = FloorLattice::tileCells;

/// Of a step: the most that the feet rise and fall within a patch.
constexpr double unevenShare = 0.8;

class PatchGrower {
public:
    PatchGrower(const FloorLattice& lattice, const Footholds& footholds)
        : m_lattice(lattice), m_footholds(footholds), m_isTaken(footholds.levels.size(), 0),
          m_members(std::size_t{tileCells} * tileCells)
    {
    }

    /// Seeds that are far apart come first, so that the patches are broad and not strips.
    FloorTile cover(const LatticeCell& corner)
    {
        FloorTile patches;
        for (int spacing = tileCells / 2; spacing > 0; spacing /= 2) {
            for (int y = spacing / 2; y < tileCells; y += spacing) {
                for (int x = spacing / 2; x < tileCells; x += spacing) {
                    const std::size_t cell = indexOf({x, y});
                    for (int seed = m_footholds.starts[cell]; seed < m_footholds.starts[cell + 1]; ++seed) {
                        if (m_isTaken[seed] == 0) {
                            patches.push_back(grow({x, y}, seed));
                            patches.back().low += corner;
                            patches.back().high += corner;
                        }
                    }
                }
            }
        }
        return patches;
    }

private:
    static std::size_t indexOf(const LatticeCell& cell)
    {
        return static_cast<std::size_t>(cell.y * tileCells + cell.x);
    }
    const FloorLevel& levelOf(int foothold) const { return m_footholds.levels[foothold]; }

    static LatticeCell cellOn(int side, std::int64_t across, std::int64_t along)
    {
        return axisAcross(side) == 0 ? LatticeCell(across, along) : LatticeCell(along, across);
    }

    FloorPatch grow(const LatticeCell& cell, int seed)
    {
        FloorPatch patch{cell, cell, levelOf(seed).feet, levelOf(seed).feet};
        m_members[indexOf(cell)] = seed;
        m_isTaken[seed] = 1;
        for (std::array grows{true, true, true, true}; grows != std::array<bool, patchSides>{};) {
            for (int side = 0; side < patchSides; ++side) {
                grows[side] = grows[side] && widen(patch, side);
            }
        }
        for (int side = 0; side < patchSides; ++side) {
            for (std::int64_t along = patch.low[axisAlong(side)]; along <= patch.high[axisAlong(side)]; ++along) {
                patch.rim.push_back(levelOf(m_members[indexOf(cellOn(side, patch.edge(side), along))]));
            }
        }
        if (std::ranges::count(patch.rim, patch.rim.front()) == std::ssize(patch.rim)) {
            patch.rim = std::vector{patch.rim.front()};
        }
        return patch;
    }

    /// A foothold in the cell that no patch has, and that one can step to from the level. Otherwise -1.
    int freeBeside(const FloorLevel& level, std::size_t cell) const
    {
        for (int foothold = m_footholds.starts[cell]; foothold < m_footholds.starts[cell + 1]; ++foothold) {
            if (m_isTaken[foothold] == 0 && m_lattice.joins(level, levelOf(foothold))) {
                return foothold;
            }
        }
        return -1;
    }

    bool widen(FloorPatch& patch, int side)
    {
        const std::int64_t edge = patch.edge(side);
        const std::int64_t across = edge + stepAcross(side);
        if (across < 0 || across >= tileCells) {
            return false;
        }
        const std::int64_t first = patch.low[axisAlong(side)];
        const std::int64_t last = patch.high[axisAlong(side)];
        double lowest = patch.lowestFeet;
        double highest = patch.highestFeet;
        int before = -1;
        for (std::int64_t along = first; along <= last; ++along) {
            const std::size_t cell = indexOf(cellOn(side, across, along));
            const int next = freeBeside(levelOf(m_members[indexOf(cellOn(side, edge, along))]), cell);
            if (next < 0 || (before >= 0 && !m_lattice.joins(levelOf(before), levelOf(next)))) {
                return false;
            }
            lowest = std::min(lowest, levelOf(next).feet);
            highest = std::max(highest, levelOf(next).feet);
            m_members[cell] = before = next;
        }
        if (highest - lowest > unevenShare * m_lattice.reach()) {
            return false;
        }
        for (std::int64_t along = first; along <= last; ++along) {
            m_isTaken[m_members[indexOf(cellOn(side, across, along))]] = 1;
        }
        (side < 2 ? patch.high : patch.low)[axisAcross(side)] = across;
        patch.lowestFeet = lowest;
        patch.highestFeet = highest;
        return true;
    }

    const FloorLattice& m_lattice;
    const Footholds& m_footholds;
    std::vector<char> m_isTaken;
    std::vector<int> m_members; ///< For each cell of the patch that is growing, its foothold.
};

} // namespace

const FloorLevel& FloorPatch::levelOn(int side, std::int64_t along) const
{
    if (rim.size() == 1) {
        return rim.front();
    }
    const LatticeCell size = high - low + LatticeCell(1);
    const std::int64_t start = (side < 2 ? 0 : size.x + size.y) + (side % 2 == 0 ? 0 : size.y);
    return rim[static_cast<std::size_t>(start + along - low[axisAlong(side)])];
}

FloorTile patchesOver(const FloorLattice& lattice, const FloorTileKey& key, const Footholds& footholds)
{
    return PatchGrower(lattice, footholds).cover(FloorLattice::cornerOf(key));
}

FloorTile plainPatches(const FloorTileKey& key, std::span<const FloorLevel> levels)
{
    const LatticeCell corner = FloorLattice::cornerOf(key);
    FloorTile patches;
    for (const FloorLevel& level : levels) {
        patches.push_back({corner, corner + LatticeCell(tileCells - 1), level.feet, level.feet, {level}});
    }
    return patches;
}

} // namespace gantry
