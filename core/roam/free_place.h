#pragma once

#include "core/roam/hull.h"

#include <unordered_map>

namespace gantry {

class Shells;

/// Gets a hull out of solids. It remembers which parts of the meshes that it has met are closed.
class FreePlaceFinder {
public:
    /// `position` if the hull neither overlaps a surface there nor is buried in a solid, and otherwise about the
    /// nearest place where that is so. Up and sideways are preferred to down.
    Vec3 nearest(const Hull& hull, const Vec3& position);

    /// The same, but none unless there is a place within `metres` that is not on the far side of one of `barriers`.
    std::optional<Vec3> nearestWithin(const Hull& hull, const Vec3& position, const BodyFilter& barriers,
                                      double metres);

    /// The body that the point is buried in, of those that stop the hull.
    std::optional<std::size_t> bodyHolding(const Hull& hull, const Vec3& point);

private:
    bool isFree(const Hull& hull, const Vec3& position);
    const Shells& shellsOf(const SharedBvh& shape);

    std::unordered_map<SharedBvh, std::shared_ptr<const Shells>> m_shells;
};

} // namespace gantry
