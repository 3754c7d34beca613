#include "core/analysis/egress/ways_over_time.h"

#include <algorithm>
#include <utility>

namespace gantry {

WaysOverTime::WaysOverTime(Scene scene, Solids solids, const WaySettings& settings, const Box& extent, bool fromScratch)
    : m_scene(std::move(scene)), m_solids(std::move(solids)), m_changes(m_scene), m_planner(m_solids, settings, extent),
      m_time(m_scene.time()), m_fromScratch(fromScratch)
{
    m_scene.clearOverrides();
}

const Solids& WaysOverTime::solids()
{
    if (m_scene.time() != m_time) {
        m_scene.setTime(m_time);
    }
    m_solids.follow(m_scene);
    return m_solids;
}

void WaysOverTime::setTime(SiteTime time)
{
    const SiteTime before = std::exchange(m_time, time);
    if (m_fromScratch) {
        m_planner.map().forgetAll();
        m_kept.clear();
        return;
    }
    for (const std::size_t item : m_changes.between(before, time)) {
        const Mesh& mesh = *m_scene.items()[item].mesh;
        for (const std::optional<Pose>& pose : {m_changes.poseAt(item, before), m_changes.poseAt(item, time)}) {
            if (!pose) {
                continue;
            }
            const Box bounds = boundsOf(mesh, *pose);
            m_planner.map().forget(mesh, *pose, bounds);
            std::erase_if(m_kept, [&](const Kept& kept) {
                return std::ranges::any_of(kept.ends, [&](const Box& end) { return end.overlaps(bounds); });
            });
        }
        for (Kept& kept : m_kept) {
            kept.isInDoubt = true;
        }
    }
}

void WaysOverTime::dropIdleAnswers()
{
    std::erase_if(m_kept, [](const Kept& kept) { return kept.isIdle; });
    for (Kept& kept : m_kept) {
        kept.isIdle = true;
    }
}

/// A search reads only patches, so it would go the same way if those are as they were.
bool WaysOverTime::stillHolds(Kept& kept)
{
    FloorMap& map = m_planner.map();
    std::vector<FloorTileKey> touched;
    for (const auto& [key, tile] : kept.tiles) {
        if (!tile || map.find(key) != tile) {
            if (!tile || kept.answer->planned.trodden.contains(key)) {
                return false;
            }
            touched.push_back(key);
        }
    }
    if (touched.empty()) {
        return true;
    }
    solids();
    map.prepare(touched);
    return std::ranges::all_of(kept.tiles, [&](auto& known) {
        const SharedFloorTile was = std::exchange(known.second, map.find(known.first));
        return was == known.second || *was == *known.second;
    });
}

WaysOverTime::Kept WaysOverTime::search(const StandingPlace& from, const std::vector<Vec3>& goals,
                                        const Progress& progress)
{
    ++m_searches;
    const Vec3 top = from.point + upward * from.headroomMetres;
    const std::optional<Hit> floor = solids().world().nearestHit({top, from.point}, {Solids::solidLayer});
    const Vec3 feet = floor && from.headroomMetres > 0 ? Vec3(top.x, top.y, floor->point.z) : from.point;

    Kept kept{from, goals, std::make_shared<const Answer>(Answer{feet, m_planner.plan(feet, goals, progress)})};
    kept.ends.push_back({m_planner.surroundsOf(from.point).min, m_planner.surroundsOf(top).max});
    for (const Vec3& goal : goals) {
        kept.ends.push_back(m_planner.surroundsOf(goal));
    }
    for (const FloorTileKey& key : kept.answer->planned.seen) {
        kept.tiles.emplace_back(key, m_planner.map().find(key));
    }
    return kept;
}

std::shared_ptr<const WaysOverTime::Answer>
WaysOverTime::wayOut(const StandingPlace& from, const std::vector<Vec3>& goals, const Progress& progress)
{
    auto kept = std::ranges::find_if(m_kept, [&](const Kept& one) { return one.from == from && one.goals == goals; });
    if (kept == m_kept.end()) {
        kept = m_kept.insert(kept, search(from, goals, progress));
    } else if (std::exchange(kept->isInDoubt, false) && !stillHolds(*kept)) {
        *kept = search(from, goals, progress);
    }
    kept->isIdle = false;
    return kept->answer;
}

} // namespace gantry
