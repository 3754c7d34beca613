#include "core/analysis/egress/floor_map.h"

#include "core/base/parallel_runs.h"

#include <algorithm>
#include <thread>

namespace gantry {

FloorMap::FloorMap(const FloorLattice& lattice, unsigned threads)
    : m_lattice(lattice), m_threads(threads == 0 ? std::thread::hardware_concurrency() : threads)
{
}

SharedFloorTile FloorMap::find(const FloorTileKey& key) const
{
    const auto found = m_tiles.find(key);
    return found == m_tiles.end() ? nullptr : found->second;
}

SharedFloorTile FloorMap::tile(const FloorTileKey& key)
{
    std::vector<Draft> drafts;
    start(key, drafts);
    // A search that needs one tile soon needs those round it, so idle cores map them meanwhile.
    for (const auto& [x, y] : {std::pair(1, 0), {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
        if (!drafts.empty() && drafts.size() < m_threads) {
            start({key.x + x, key.y + y, key.z}, drafts);
        }
    }
    finish(drafts);
    return m_tiles.at(key);
}

void FloorMap::prepare(std::span<const FloorTileKey> keys)
{
    std::vector<Draft> drafts;
    for (const FloorTileKey& key : keys) {
        start(key, drafts);
    }
    finish(drafts);
}

/// A plain tile is done at once, which is quicker than starting a thread.
void FloorMap::start(const FloorTileKey& key, std::vector<Draft>& drafts)
{
    if (m_tiles.contains(key)) {
        return;
    }
    ++m_tilesMapped;
    std::vector<Corners> surfaces = surfacesNear(m_lattice, key);
    if (const std::optional<std::vector<FloorLevel>> levels = levelsIfPlain(m_lattice, key, surfaces)) {
        m_tiles[key] = std::make_shared<const FloorTile>(plainPatches(key, *levels));
    } else {
        drafts.push_back({key, std::move(surfaces)});
    }
}

void FloorMap::finish(const std::vector<Draft>& drafts)
{
    if (drafts.empty()) {
        return;
    }
    std::vector<FloorTile> tiles(drafts.size());
    inParallelRuns(drafts.size(), 1, m_threads, {}, {}, [&](std::size_t index, std::size_t) {
        const Draft& draft = drafts[index];
        tiles[index] = patchesOver(m_lattice, draft.key, findFootholds(m_lattice, draft.key, draft.surfaces, {}));
    });
    for (std::size_t index = 0; index < drafts.size(); ++index) {
        m_tiles[drafts[index].key] = std::make_shared<const FloorTile>(std::move(tiles[index]));
    }
}

SharedFloorTile FloorMap::tileWithout(const FloorTileKey& key, std::span<const NoGoPlace> noGo) const
{
    return std::make_shared<const FloorTile>(
        patchesOver(m_lattice, key, findFootholds(m_lattice, key, surfacesNear(m_lattice, key), noGo)));
}

void FloorMap::forget(const Mesh& mesh, const Pose& pose, const Box& bounds)
{
    std::vector<std::pair<FloorTileKey, Box>> near;
    m_lattice.forEachTileNear(bounds, [&](const FloorTileKey& key) {
        if (m_tiles.contains(key)) {
            near.emplace_back(key, m_lattice.groundsFor(key));
        }
    });
    for (auto triangle = mesh.triangles.begin(); triangle != mesh.triangles.end() && !near.empty(); ++triangle) {
        Box box;
        for (const auto corner : *triangle) {
            box.add(pose.toWorld(Vec3(mesh.vertices[corner])));
        }
        std::erase_if(near,
                      [&](const auto& tile) { return tile.second.overlaps(box) && m_tiles.erase(tile.first) > 0; });
    }
}

} // namespace gantry
