#include "core/analysis/egress/floor_graph.h"

#include <algorithm>

namespace gantry {

FloorGraph::FloorGraph(FloorMap& map, const Box& extent, std::span<const NoGoPlace> noGo)
    : m_map(map), m_extent(extent), m_noGo(noGo)
{
    m_extent.min.z = -farthestCoordinateMetres;
    m_extent.max.z = farthestCoordinateMetres;
}

const FloorGraph::Loaded& FloorGraph::load(const FloorTileKey& key)
{
    const auto [place, isNew] = m_loaded.try_emplace(key);
    Loaded& loaded = place->second;
    if (!isNew || !lattice().triedIn(key).overlaps(m_extent)) {
        return loaded;
    }
    const auto cutsIn = [&](const NoGoPlace& noGo) {
        return lattice().triedIn(key).overlaps(Box{noGo.feet, noGo.feet}.grown(noGo.radiusMetres));
    };
    loaded.tile = std::ranges::any_of(m_noGo, cutsIn) ? m_map.tileWithout(key, m_noGo) : m_map.tile(key);
    loaded.first = m_nodes.size();
    for (const FloorPatch& patch : *loaded.tile) {
        m_nodes.push_back({&patch, key});
    }
    loaded.end = m_nodes.size();
    return loaded;
}

std::vector<FloorTileKey> FloorGraph::tiles() const
{
    std::vector<FloorTileKey> keys;
    for (const auto& [key, loaded] : m_loaded) {
        if (loaded.tile) {
            keys.push_back(key);
        }
    }
    return keys;
}

const std::vector<PatchLink>& FloorGraph::linksOf(std::size_t index)
{
    Node& node = m_nodes[index];
    if (node.links) {
        return *node.links;
    }
    const FloorPatch& from = *node.patch;
    const double rise = lattice().reach() + lattice().radius();
    std::vector<PatchLink> links;
    for (int side = 0; side < patchSides; ++side) {
        LatticeCell beyond = from.low;
        beyond[axisAcross(side)] = from.edge(side) + stepAcross(side);
        const std::int64_t highest = lattice().keyOf(beyond, from.highestFeet + rise).z;
        for (FloorTileKey key = lattice().keyOf(beyond, from.lowestFeet - rise); key.z <= highest; ++key.z) {
            const Loaded& loaded = load(key);
            for (std::size_t other = loaded.first; other < loaded.end; ++other) {
                const FloorPatch& to = (*loaded.tile)[other - loaded.first];
                if (to.edge(oppositeSide(side)) == beyond[axisAcross(side)] &&
                    to.lowestFeet <= from.highestFeet + rise && to.highestFeet >= from.lowestFeet - rise) {
                    addLinks(from, side, other, links);
                }
            }
        }
    }
    return node.links.emplace(std::move(links));
}

void FloorGraph::addLinks(const FloorPatch& from, int side, std::size_t to, std::vector<PatchLink>& links) const
{
    const FloorPatch& other = patch(to);
    const int axis = axisAlong(side);
    const std::int64_t last = std::min(from.high[axis], other.high[axis]);
    const bool areLevel = from.rim.size() == 1 && other.rim.size() == 1;
    bool isOpen = false;
    for (std::int64_t along = std::max(from.low[axis], other.low[axis]); along <= last; ++along) {
        const bool joins = lattice().joins(from.levelOn(side, along), other.levelOn(oppositeSide(side), along));
        if (joins && !isOpen) {
            links.push_back({to, side, along});
        }
        along = areLevel ? last : along;
        if (joins) {
            links.back().last = along;
        }
        isOpen = joins;
    }
}

std::vector<FloorSpot> FloorGraph::spotsNear(const Vec3& feet, double asideMetres, double heightMetres)
{
    const Vec3 range(asideMetres, asideMetres, heightMetres);
    const FloorTileKey low = lattice().keyOf(feet - range);
    const FloorTileKey high = lattice().keyOf(feet + range);
    std::vector<FloorSpot> spots;
    for (FloorTileKey key = low; key.z <= high.z; ++key.z) {
        for (key.y = low.y; key.y <= high.y; ++key.y) {
            for (key.x = low.x; key.x <= high.x; ++key.x) {
                const Loaded& loaded = load(key);
                for (std::size_t index = loaded.first; index < loaded.end; ++index) {
                    const FloorPatch& near = patch(index);
                    const LatticeCell cell = glm::clamp(lattice().cellAt(feet), near.low, near.high);
                    if (glm::distance(lattice().pointAt(cell, feet.z), feet) <= asideMetres &&
                        std::abs(std::clamp(feet.z, near.lowestFeet, near.highestFeet) - feet.z) <= heightMetres) {
                        spots.push_back({index, cell});
                    }
                }
            }
        }
    }
    return spots;
}

std::optional<FloorSpot> FloorGraph::walkStraight(const FloorSpot& from, const LatticeCell& to)
{
    const glm::dvec2 way(to - from.cell);
    std::size_t index = from.patch;
    while (!patch(index).holds(to)) {
        const FloorPatch& here = patch(index);
        int side = 0;
        double soonest = std::numeric_limits<double>::infinity();
        for (int axis = 0; axis < 2; ++axis) {
            const int ahead = way[axis] > 0 ? axis : oppositeSide(axis);
            const double room = static_cast<double>(here.edge(ahead) - from.cell[axis]) + 0.5 * stepAcross(ahead);
            if (way[axis] != 0 && room / way[axis] < soonest) {
                soonest = room / way[axis];
                side = ahead;
            }
        }
        const int axis = axisAlong(side);
        const std::int64_t along = std::clamp<std::int64_t>(from.cell[axis] + std::llround(way[axis] * soonest),
                                                            here.low[axis], here.high[axis]);
        const std::vector<PatchLink>& links = linksOf(index);
        const auto link = std::ranges::find_if(
            links, [&](const PatchLink& one) { return one.side == side && one.first <= along && along <= one.last; });
        if (link == links.end() || soonest > 1) {
            return std::nullopt;
        }
        index = link->to;
    }
    return FloorSpot{index, to};
}

} // namespace gantry
