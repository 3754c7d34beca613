#pragma once

#include "core/collision/pair/solid_world.h"
#include "core/scene/solids.h"

namespace gantry::planning {

/// All that stands on the site at any time during one route, as one world that does not change.
class Obstacles {
public:
    // Each body has one of these.
    static constexpr Layers plantLayer = 1;
    static constexpr Layers ownCraneLayer = 2; ///< The mast and base of the route's crane.
    static constexpr Layers zoneLayer = 4;     ///< All the air over another task's work zone.

    struct Choice {
        std::vector<ObjectId> avoided; ///< Passing objects whose whole way is to count as solid.
        std::vector<ObjectId> entered; ///< Zones to leave out.
    };

    /// The route must be in the scene, and `ends` holds its load at both. Nothing is kept of the scene or the solids.
    Obstacles(const Scene& scene, const Solids& solids, const Route& route, const Box& ends, const Choice& choice);
    Obstacles(const Obstacles&) = delete;
    Obstacles& operator=(const Obstacles&) = delete;

    const CollisionWorld& world() const { return m_world; }
    const Body& body(std::size_t index) const { return m_world.bodies()[index]; }
    const Solid& solidOf(std::size_t body) const { return m_solids.placed(body).solid; }
    ObjectId objectOf(std::size_t body) const { return m_facts[body].object; }

    /// When it came. SiteTime::min() for what has always been there.
    SiteTime sinceOf(std::size_t body) const { return m_facts[body].since; }

    /// Round the bodies and the load's ends. A load goes no lower, so that it never passes under the model.
    const Box& bounds() const { return m_bounds; }

    /// A body whose surface is nearer to the mesh's than that.
    std::optional<std::size_t> nearMesh(const MeshBvh& mesh, const Pose& pose, double metres,
                                        Layers layers = allLayers) const;
    bool isNearMesh(std::size_t body, const MeshBvh& mesh, const Pose& pose, double metres) const;

    /// A body whose surface the capsule touches. The likely one is tried first.
    std::optional<std::size_t> touching(const Capsule& capsule, std::optional<std::size_t> likely) const;

private:
    struct Facts {
        ObjectId object;
        SiteTime since;
    };

    std::vector<Body> gather(const Scene& scene, const Solids& solids, const Route& route, const Choice& choice);

    std::vector<Facts> m_facts;
    Box m_bounds;
    CollisionWorld m_world;
    SolidWorld m_solids;
};

} // namespace gantry::planning
