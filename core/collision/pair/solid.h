#pragma once

#include "core/collision/pair/shells.h"

#include <atomic>
#include <mutex>

namespace gantry {

/// A mesh's tree, with its shells worked out when first needed: most meshes never need them. Any thread may ask.
class Solid {
public:
    explicit Solid(SharedBvh mesh) : m_mesh(std::move(mesh)) {}

    const MeshBvh& mesh() const { return *m_mesh; }

    const Shells& shells() const
    {
        if (!m_ready.load(std::memory_order_acquire)) {
            findShells();
        }
        return *m_shells;
    }

private:
    void findShells() const;

    SharedBvh m_mesh;
    mutable std::atomic<bool> m_ready = false;
    mutable std::once_flag m_once;
    mutable std::unique_ptr<const Shells> m_shells;
};

/// A solid somewhere in the world.
struct PlacedSolid {
    const Solid& solid;
    const Pose& pose;

    /// See Shells::contains.
    bool contains(const Vec3& point) const { return solid.shells().contains(pose.toLocal(point)); }
};

/// Surfaces this near touch, whatever the tolerance. Many formats store a site's coordinates as floats, which half a
/// kilometre from the origin are no finer.
inline constexpr double contactMetres = 5e-5;

/// How far two surfaces that are meant to touch may be off, given that their vertices are floats: a micrometre, and
/// another for every ten metres across.
double roundingBetween(const MeshBvh& a, const MeshBvh& b);

} // namespace gantry
