#pragma once

#include "core/analysis/planning/load_shape.h"
#include "core/analysis/planning/obstacles.h"
#include "core/base/progress.h"
#include "core/project/route_keys.h"
#include "core/scene/route_motion.h"

#include <map>

namespace gantry::planning {

class CraneSpace;

/// Keys whose `at` plays no part.
using Path = std::vector<RouteKey>;

struct Blocker {
    ObjectId object; ///< None for the bottom of the model.
    Box bounds;      ///< Empty for that, and for the crane's limits.
};

inline RouteKey keyOf(const Vec3& offset, const Vec3& angles)
{
    return {0, offset, angles.x, angles.y, angles.z};
}

inline RouteKey between(const RouteKey& from, const RouteKey& to, double part)
{
    return keyOf(from.offset + (to.offset - from.offset) * part,
                 anglesOf(from) + (anglesOf(to) - anglesOf(from)) * part);
}

/// To millimetres and hundredths of a degree.
inline RouteKey rounded(const RouteKey& key)
{
    return keyOf(glm::round(key.offset * 1e3) / 1e3 + 0.0, glm::round(anglesOf(key) * 100.0) / 100.0 + 0.0);
}

/// Counts the steps of a search, and reports them.
class Budget {
public:
    Budget(std::size_t steps, const Progress& progress) : m_total(steps), m_limit(steps), m_progress(progress) {}

    /// False if there is none to take.
    bool take();

    bool isSpent() const { return m_used >= m_limit; }
    std::size_t used() const { return m_used; }
    std::size_t total() const { return m_total; }
    std::size_t left() const { return m_total - m_used; }
    const Progress& progress() const { return m_progress; }

    /// For what follows, no more than these, of those that are left.
    void allow(std::size_t steps) { m_limit = m_used + std::min(steps, left()); }

    /// Tidying a route that has been found costs no steps.
    void setFree(bool isFree) { m_isFree = isFree; }

private:
    std::size_t m_total;
    std::size_t m_limit;
    std::size_t m_used = 0;
    bool m_isFree = false;
    const Progress& m_progress;
};

/// Says where a load may be and how it may move, with its crane if it has one. Moves are checked through the whole of
/// their motion, by the queries that a rehearsal uses.
class LoadSpace {
public:
    /// The route must be in the scene. The shape, the obstacles and the budget must outlive this.
    LoadSpace(const Scene& scene, const Solids& solids, const Route& route, const LoadShape& shape,
              const Obstacles& obstacles, Budget& budget);
    ~LoadSpace();

    const LoadShape& shape() const { return m_shape; }
    const Obstacles& obstacles() const { return m_obstacles; }
    Budget& budget() const { return m_budget; }

    /// Where the crane slews about, if there is one.
    std::optional<Vec3> craneAxis() const;

    /// Whether all is at least that far from the load and its rope.
    bool isFree(const RouteKey& key, double gapMetres);

    /// The same all the way from a key that is free to another. It takes a step, and is false if there is none.
    bool isClear(const RouteKey& from, const RouteKey& to, double gapMetres);

    /// For picking up and setting down: what is within the gap at `rest` may touch, and all else keeps its distance.
    /// With no gap, anything may touch.
    bool canLeave(const RouteKey& rest, const RouteKey& to, double gapMetres);

    /// The bodies that the load overlaps there.
    std::vector<std::size_t> overlapped(const RouteKey& key) const;

    /// What the rope or the crane runs into there.
    std::optional<ObjectId> craneBlockerAt(const RouteKey& key) const;

    /// Of the last answer that was no.
    const Blocker& blocker() const { return m_blocker; }

    /// How many times each has been the blocker.
    const std::map<ObjectId, std::size_t>& tally() const { return m_tally; }

    /// Between two keys, where a turn counts as the way that the load's ends go, on average.
    double distance(const RouteKey& from, const RouteKey& to) const;
    double metresPerDegree() const { return glm::radians(m_shape.radius()) / 2; }

private:
    bool refuse(const Blocker& blocker);
    bool refuse(std::size_t body);
    bool isAboveBottom(const RouteKey& key) const;
    std::vector<std::size_t> bodiesAlong(const RouteKey& from, const RouteKey& to, double gapMetres) const;
    bool passes(const RouteKey& from, const RouteKey& to, double gapMetres, bool leaves);

    const LoadShape& m_shape;
    const Obstacles& m_obstacles;
    Budget& m_budget;
    RouteMotion m_move; ///< Holds the two keys of the move that is being checked.
    std::unique_ptr<const CraneSpace> m_crane;
    Blocker m_blocker;
    std::map<ObjectId, std::size_t> m_tally;
};

} // namespace gantry::planning
