#pragma once

#include "core/analysis/egress/footholds.h"

namespace gantry {

/// The sides of a patch are +X, +Y, -X and -Y.
inline constexpr int patchSides = 4;

constexpr int axisAcross(int side)
{
    return side % 2;
}

constexpr int axisAlong(int side)
{
    return 1 - side % 2;
}

constexpr int stepAcross(int side)
{
    return side < 2 ? 1 : -1;
}

constexpr int oppositeSide(int side)
{
    return (side + 2) % patchSides;
}

/// A rectangle of footholds that all join, and differ by less than a step. One can walk straight between any two.
struct FloorPatch {
    LatticeCell low{0};
    LatticeCell high{0};
    double lowestFeet = 0;
    double highestFeet = 0;

    /// Along each side in turn, from `low`. There is only one if they are all the same.
    std::vector<FloorLevel> rim;

    /// The row or column of cells on that side.
    std::int64_t edge(int side) const { return (side < 2 ? high : low)[axisAcross(side)]; }
    const FloorLevel& levelOn(int side, std::int64_t along) const;
    bool holds(const LatticeCell& cell) const { return glm::clamp(cell, low, high) == cell; }

    bool operator==(const FloorPatch&) const = default;
};

using FloorTile = std::vector<FloorPatch>;

/// Covers the footholds with few patches, each foothold once.
FloorTile patchesOver(const FloorLattice& lattice, const FloorTileKey& key, const Footholds& footholds);

/// One over the whole tile at each level.
FloorTile plainPatches(const FloorTileKey& key, std::span<const FloorLevel> levels);

} // namespace gantry
