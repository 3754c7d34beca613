#pragma once

#include "core/scene/route_motion.h"

#include <map>

namespace gantry {

/// Where the schedule puts the objects that it moves.
class Movements {
public:
    explicit Movements(const Project& project);

    /// In order of their starts.
    std::span<const RouteMotion> routes() const { return m_routes; }

    /// All that ever move, in order of id.
    std::vector<ObjectId> objects() const;

    /// Indices into routes(), in order.
    std::span<const std::size_t> routesOf(ObjectId object) const;

    /// Before its first route an object waits at that route's start. After one, it stays at its end.
    Pose poseAt(const Object& object, SiteTime time) const;

private:
    std::vector<RouteMotion> m_routes;
    std::map<ObjectId, std::vector<std::size_t>> m_routesOf;
};

} // namespace gantry
