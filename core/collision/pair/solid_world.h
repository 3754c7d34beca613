#pragma once

#include "core/collision/collision_world.h"
#include "core/collision/pair/solid.h"

namespace gantry {

/// The bodies of a collision world, seen as matter. Instances of a mesh share one Solid. Any number of threads may
/// call the const functions at once.
class SolidWorld {
public:
    /// The world must outlive this and keep its bodies, though they may move and change layers.
    explicit SolidWorld(const CollisionWorld& world);

    const CollisionWorld& world() const { return m_world; }
    PlacedSolid placed(std::size_t body) const { return {*m_solidOf[body], m_world.bodies()[body].pose}; }

    /// Sets `found` to the bodies, from index `first` on and in no order, whose boxes leave room for an overlap with
    /// this one by more than the tolerance, or for a duplicate of it.
    void mayOverlap(std::size_t body, double toleranceMetres, std::size_t first,
                    std::vector<std::uint32_t>& found) const;

    /// The same, for coming within a distance of it.
    void mayBeWithin(std::size_t body, double metres, std::size_t first, std::vector<std::uint32_t>& found) const;

private:
    const CollisionWorld& m_world;
    std::vector<std::unique_ptr<const Solid>> m_solids;
    std::vector<const Solid*> m_solidOf; ///< Each body's.
};

} // namespace gantry
