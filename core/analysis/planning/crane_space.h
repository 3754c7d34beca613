#pragma once

#include "core/analysis/planning/load_space.h"
#include "core/collision/moving/first_contact.h"
#include "core/scene/cranes/crane_geometry.h"

#include <deque>

namespace gantry::planning {

/// A move that is being checked runs from 0 to this. It is long, since contacts are placed to fractions of a second.
inline constexpr int moveSeconds = 1000;

/// Whether the two come nearer than the gap during a move or, with no gap, collide.
bool meets(const MovingSolid& a, const MovingSolid& b, double gapMetres);

/// What a crane adds to the limits on its load: reach, capacity, and room for its rope and its own steel.
class CraneSpace {
public:
    /// The route must be in the scene, with a crane that works from one stand. The obstacles must outlive this.
    CraneSpace(const Scene& scene, const Solids& solids, const Route& route, const LoadShape& shape,
               const Obstacles& obstacles);

    const Vec3& axis() const { return m_axis; }

    /// Asks only about reach, capacity and the rope.
    std::optional<Blocker> blockerAt(const RouteKey& key, double gapMetres) const;

    /// The move has two keys.
    std::optional<Blocker> blockerOf(const RouteMotion& move, const MovingSolid& load, double gapMetres) const;

private:
    struct Part {
        Part(ObjectId id, const CranePart& its, SharedBvh shape, const Pose& mounted)
            : object(id), kind(its), solid(std::move(shape)), mount(mounted)
        {
        }
        ObjectId object;
        CranePart kind;
        Solid solid;
        Pose mount;
    };

    Vec3 hookAt(const RouteKey& key) const;
    bool lifts(double leastRadius, double greatestRadius) const;
    std::optional<Blocker> ropeBlocker(const RouteKey& from, const RouteKey& to, double gapMetres) const;
    std::optional<Blocker> partBlocker(const Part& part, const Ride& ride, double gapMetres) const;

    Crane m_crane;
    CraneGeometry m_geometry;
    Vec3 m_axis;
    Box m_load; ///< Installed.
    const Obstacles& m_obstacles;
    double m_tonnes = 0;
    double m_ropeRadius = 0;
    ObjectId m_hook;
    std::deque<Part> m_parts; ///< Those that move, but for the rope.

    /// Where each part is at the route's two ends. What is near it there is allowed to be near it throughout.
    std::map<ObjectId, std::array<Pose, 2>> m_ends;
};

} // namespace gantry::planning
