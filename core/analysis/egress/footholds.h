#pragma once

#include "core/analysis/egress/floor_lattice.h"

namespace gantry {

/// Where a way has been tried, and the walker could not follow it.
struct NoGoPlace {
    Vec3 feet{0};
    double radiusMetres = 0;
};

/// The places in one tile where the body can stand.
struct Footholds {
    /// For each cell, row by row, and one past the last: where its levels start.
    std::vector<int> starts;
    std::vector<FloorLevel> levels;
};

/// The surfaces that a tile's bodies can touch, moved on plan so that its first tried point is the origin.
std::vector<Corners> surfacesNear(const FloorLattice& lattice, const FloorTileKey& key);

/// Most of a site is bare floor or empty air, where the body stands alike at every cell: at these levels.
std::optional<std::vector<FloorLevel>> levelsIfPlain(const FloorLattice& lattice, const FloorTileKey& key,
                                                     std::span<const Corners> surfaces);

Footholds findFootholds(const FloorLattice& lattice, const FloorTileKey& key, std::span<const Corners> surfaces,
                        std::span<const NoGoPlace> noGo);

} // namespace gantry
