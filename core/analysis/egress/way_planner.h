#pragma once

#include "core/analysis/egress/floor_graph.h"
#include "core/analysis/egress/trial_walk.h"
#include "core/analysis/egress/way_finder.h"

#include <set>

namespace gantry {

/// A search's answer, and what that rests on besides what is at its ends.
struct PlannedWay {
    WalkingWay way;
    std::size_t goal = 0;
    std::vector<std::pair<std::size_t, BadFooting>> badGoals;

    std::set<FloorTileKey> seen;    ///< Only their patches count.
    std::set<FloorTileKey> trodden; ///< Of those, the ones where the walker met the solids themselves.
};

/// Finds ways among solids, and keeps the floors that it has mapped for the next.
class WayPlanner {
public:
    /// `solids` must outlive it. Tell map() what changes in them. Ways keep near `extent`.
    WayPlanner(const Solids& solids, const WaySettings& settings, const Box& extent);
    WayPlanner(const WayPlanner&) = delete;
    WayPlanner& operator=(const WayPlanner&) = delete;

    FloorMap& map() { return m_map; }

    /// To the nearest goal. Those where nobody can stand are left out.
    PlannedWay plan(const Vec3& from, std::span<const Vec3> goals, const Progress& progress);

    /// Round what decides whether someone can stand at the point.
    Box surroundsOf(const Vec3& point) const;

private:
    /// Where one stands for a point, the nearest first, or else why nobody can.
    struct Standing {
        std::vector<FloorSpot> spots;
        BadFooting footing = {};
        bool isExact = false; ///< There is room at the point itself.
    };

    Standing standingAt(FloorGraph& graph, const Vec3& point);
    BadFooting whyNotAt(const Vec3& point);
    std::optional<Vec3> attempt(FloorGraph& graph, const Vec3& from, std::span<const Vec3> goals, PlannedWay& planned,
                                const Progress& progress);

    FloorMap m_map;
    Box m_extent;
    std::size_t m_budgetSteps;
    Hull m_hull;
    TrialWalker m_walker;
    FreePlaceFinder m_freePlaces;
};

/// Whether no solid lies under the point at any date.
bool isBesideModel(const Solids& solids, const Vec3& point);

} // namespace gantry
