#pragma once

#include "core/roam/fence.h"
#include "core/roam/walker_settings.h"
#include "core/scene/solids.h"

#include <algorithm>

namespace gantry {

inline constexpr Vec3 upward{0, 0, 1};

inline Vec3 levelPart(const Vec3& vector)
{
    return {vector.x, vector.y, 0};
}

/// Straight down from the point, and lower than any solid.
inline Vec3 belowEverything(const Solids& solids, const Vec3& point)
{
    return {point.x, point.y, std::min(point.z, solids.world().octree().bounds().min.z) - 1};
}

/// The walker's shape among the solids that stop it. Every change of place goes through move(), which sweeps, so no
/// speed takes it through a surface.
class Hull {
public:
    /// What is swept is this much thinner than the shape, and is stopped this far short. So a shape that rests on a
    /// floor or slides along a wall does not catch on the joints between their triangles.
    static constexpr double skinMetres = 1e-4;

    Hull(const Solids& solids, const WalkerSettings& settings, RoamMode mode, std::span<const Fence> fences = {});

    /// The same shape, meeting only the solids that `accepts` picks, and no fence.
    Hull among(std::function<bool(std::size_t)> accepts) const;

    const Solids& solids() const { return m_solids; }
    const CollisionWorld& world() const { return m_solids.world(); }
    const BodyFilter& filter() const { return m_filter; }
    Capsule at(const Vec3& position) const { return m_shape.movedBy(position); }
    double radius() const { return m_shape.radius; }

    /// A body on foot, and not the sphere round a flying camera.
    bool isUpright() const { return m_shape.a.z > 0; }

    /// Goes as far as it can. The hit's fraction is the part of the motion that it made. A fence's hit has no body.
    std::optional<Hit> move(Vec3& position, const Vec3& motion) const;

    /// Goes as far as it can, then on along whatever it meets.
    void slide(Vec3& position, const Vec3& motion) const;

private:
    std::optional<Hit> sweep(Vec3& position, const Vec3& motion) const;

    const Solids& m_solids;
    std::span<const Fence> m_fences;
    BodyFilter m_filter{Solids::solidLayer};
    Capsule m_shape; ///< About the walker's position.
};

/// The surfaces met in the course of one move.
class Walls {
public:
    static constexpr std::size_t capacity = 5;

    bool full() const { return m_count == capacity; }
    std::span<const Vec3> normals() const { return {m_normals.data(), m_count}; }

    /// Adds a wall, and returns the part of `motion` that goes into none: along the new wall, along its crease with
    /// another, or nothing.
    Vec3 meet(const Vec3& normal, const Vec3& motion);

private:
    std::array<Vec3, capacity> m_normals;
    std::size_t m_count = 0;
};

} // namespace gantry
