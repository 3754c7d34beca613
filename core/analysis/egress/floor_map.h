#pragma once

#include "core/analysis/egress/floor_patches.h"

#include <unordered_map>

namespace gantry {

using SharedFloorTile = std::shared_ptr<const FloorTile>;

/// Where the body can stand among the solids. A tile is mapped when it is first asked for, and kept until something in
/// it changes.
class FloorMap {
public:
    /// `threads` of 0 means every core.
    FloorMap(const FloorLattice& lattice, unsigned threads);

    const FloorLattice& lattice() const { return m_lattice; }

    SharedFloorTile tile(const FloorTileKey& key);

    /// Null unless it is mapped.
    SharedFloorTile find(const FloorTileKey& key) const;

    /// Maps those that are missing, in parallel.
    void prepare(std::span<const FloorTileKey> keys);

    /// The tile with some places left out. It is not kept.
    SharedFloorTile tileWithout(const FloorTileKey& key, std::span<const NoGoPlace> noGo) const;

    /// The mesh has come to that pose or gone from it.
    void forget(const Mesh& mesh, const Pose& pose, const Box& bounds);
    void forgetAll() { m_tiles.clear(); }

    std::size_t tilesMapped() const { return m_tilesMapped; }

private:
    struct Draft {
        FloorTileKey key;
        std::vector<Corners> surfaces;
    };

    void start(const FloorTileKey& key, std::vector<Draft>& drafts);
    void finish(const std::vector<Draft>& drafts);

    FloorLattice m_lattice;
    unsigned m_threads;
    std::unordered_map<FloorTileKey, SharedFloorTile> m_tiles;
    std::size_t m_tilesMapped = 0;
};

} // namespace gantry
