#pragma once

#include "core/collision/collision_world.h"
#include "core/scene/scene.h"

namespace gantry {

struct SurfaceHit {
    ObjectId object;
    double distanceMetres = 0; ///< From the segment's start.
    Vec3 point{0};
    Vec3 normal{0}; ///< Of unit length, on the side that the segment comes from.
};

/// The collision world of a scene. Body i is the scene's item i. It keeps no pointer into the scene, and a copy
/// shares the meshes' trees, so a background job can take one.
class Solids {
public:
    /// Each body has one of these, or none if it is a zone.
    static constexpr Layers solidLayer = 1; ///< Present, and stops everything.
    static constexpr Layers doorLayer = 2;  ///< Present, and lets a walker through.
    static constexpr Layers absentLayer = 4;

    Solids() = default;
    explicit Solids(const Scene& scene) { follow(scene); }

    /// Catches up with the scene. It costs nothing if the scene has not changed; a new date only sets flags, a moved
    /// object only refits boxes, and a mesh's tree is built once.
    void follow(const Scene& scene);

    /// The first surface of a present solid or door between the two points, from either side. `accepts`, if set, can
    /// rule out objects, such as hidden ones.
    std::optional<SurfaceHit> nearestHit(const Vec3& from, const Vec3& to,
                                         const std::function<bool(ObjectId)>& accepts = {}) const;

    const CollisionWorld& world() const { return m_world; }
    ObjectId objectOf(std::size_t body) const { return m_objects[body]; }

    /// Changes whenever what is solid may have.
    std::uint64_t version() const { return m_version; }

private:
    void followItems(const Scene& scene);
    void rebuild(const Scene& scene);

    CollisionWorld m_world;
    std::vector<ObjectId> m_objects;
    std::vector<SharedMesh> m_meshes; ///< Each body's.
    std::uint64_t m_itemsVersion = 0;
    std::uint64_t m_statesVersion = 0;
    std::uint64_t m_version = 0;
};

} // namespace gantry
