#pragma once

#include "core/analysis/egress/site_changes.h"
#include "core/analysis/egress/way_planner.h"

namespace gantry {

/// Where someone may stand: on the floor at the point or, with some headroom, the highest floor within that above it.
struct StandingPlace {
    Vec3 point{0};
    double headroomMetres = 0;

    bool operator==(const StandingPlace&) const = default;
};

/// Answers the same questions at one date after another, in any order, and works out again only what has changed.
class WaysOverTime {
public:
    struct Answer {
        Vec3 from{0};
        PlannedWay planned;
    };

    /// With `fromScratch`, it keeps nothing from one date to the next.
    WaysOverTime(Scene scene, Solids solids, const WaySettings& settings, const Box& extent, bool fromScratch);

    const Scene& scene() const { return m_scene; }
    const SiteChanges& changes() const { return m_changes; }
    const FloorLattice& lattice() { return m_planner.map().lattice(); }

    SiteTime time() const { return m_time; }
    void setTime(SiteTime time);

    /// As they are at that time.
    const Solids& solids();

    std::shared_ptr<const Answer> wayOut(const StandingPlace& from, const std::vector<Vec3>& goals,
                                         const Progress& progress);

    /// Lets go of the answers that have not been asked for since the last call.
    void dropIdleAnswers();

    std::size_t searches() const { return m_searches; }
    std::size_t tilesMapped() { return m_planner.map().tilesMapped(); }

private:
    struct Kept {
        StandingPlace from;
        std::vector<Vec3> goals;
        std::shared_ptr<const Answer> answer;
        std::vector<Box> ends;
        std::vector<std::pair<FloorTileKey, SharedFloorTile>> tiles;
        bool isIdle = false;
        bool isInDoubt = false; ///< Something has changed since it was last checked.
    };

    bool stillHolds(Kept& kept);
    Kept search(const StandingPlace& from, const std::vector<Vec3>& goals, const Progress& progress);

    Scene m_scene; ///< It and the solids are brought to the time only when they are needed.
    Solids m_solids;
    SiteChanges m_changes;
    WayPlanner m_planner;
    SiteTime m_time;
    bool m_fromScratch;
    std::vector<Kept> m_kept;
    std::size_t m_searches = 0;
};

} // namespace gantry
