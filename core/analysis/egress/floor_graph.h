#pragma once

#include "core/analysis/egress/floor_map.h"

#include <deque>

namespace gantry {

/// A run of cells along one side of a patch, from each of which one can step into another patch.
struct PatchLink {
    std::size_t to = 0;
    int side = 0;
    std::int64_t first = 0;
    std::int64_t last = 0;
};

struct FloorSpot {
    std::size_t patch = 0;
    LatticeCell cell{0};
};

/// The patches that one search has come to, numbered, and how they join.
class FloorGraph {
public:
    /// Open ground is endless, so there is no floor beyond `extent` on plan.
    FloorGraph(FloorMap& map, const Box& extent, std::span<const NoGoPlace> noGo);

    const FloorLattice& lattice() const { return m_map.lattice(); }

    /// It grows as links are followed.
    std::size_t size() const { return m_nodes.size(); }
    const FloorPatch& patch(std::size_t index) const { return *m_nodes[index].patch; }
    const std::vector<PatchLink>& linksOf(std::size_t index);

    /// In each patch that has one within these distances of the feet, on plan and in height: the nearest cell.
    std::vector<FloorSpot> spotsNear(const Vec3& feet, double asideMetres, double heightMetres);

    /// Where walking straight at the cell ends, if there is floor all the way.
    std::optional<FloorSpot> walkStraight(const FloorSpot& from, const LatticeCell& to);

    /// The feet, at most a step too high.
    Vec3 pointAt(const FloorSpot& spot) const { return lattice().pointAt(spot.cell, patch(spot.patch).highestFeet); }

    /// All that have been looked at.
    std::vector<FloorTileKey> tiles() const;

private:
    struct Node {
        const FloorPatch* patch;
        FloorTileKey key;
        std::optional<std::vector<PatchLink>> links = {};
    };

    struct Loaded {
        SharedFloorTile tile;
        std::size_t first = 0;
        std::size_t end = 0;
    };

    const Loaded& load(const FloorTileKey& key);
    void addLinks(const FloorPatch& from, int side, std::size_t to, std::vector<PatchLink>& links) const;

    FloorMap& m_map;
    Box m_extent;
    std::span<const NoGoPlace> m_noGo;
    std::unordered_map<FloorTileKey, Loaded> m_loaded;
    std::deque<Node> m_nodes;
};

} // namespace gantry
