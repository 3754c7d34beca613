#include "core/scene/movements.h"

namespace gantry {

Movements::Movements(const Project& project)
{
    for (const Route& route : project.table<Route>()) {
        if (!route.keys.empty() && !route.objects.empty()) {
            m_routes.emplace_back(project, route);
        }
    }
    std::ranges::stable_sort(m_routes, {}, [](const RouteMotion& motion) { return motion.period.start; });
    for (std::size_t index = 0; index < m_routes.size(); ++index) {
        for (const ObjectId object : m_routes[index].route.objects) {
            m_routesOf[object].push_back(index);
        }
    }
}

std::vector<ObjectId> Movements::objects() const
{
    std::vector<ObjectId> objects;
    objects.reserve(m_routesOf.size());
    for (const auto& [object, routes] : m_routesOf) {
        objects.push_back(object);
    }
    return objects;
}

std::span<const std::size_t> Movements::routesOf(ObjectId object) const
{
    const auto found = m_routesOf.find(object);
    return found == m_routesOf.end() ? std::span<const std::size_t>() : found->second;
}

Pose Movements::poseAt(const Object& object, SiteTime time) const
{
    const RouteMotion* latest = nullptr;
    for (const std::size_t index : routesOf(object.id)) {
        if (latest == nullptr || m_routes[index].period.start <= time) {
            latest = &m_routes[index];
        }
    }
    if (latest == nullptr) {
        return object.pose;
    }
    const Pose shift = latest->shiftAt(latest->fractionAt(time));
    return shift == Pose() ? object.pose : shift * object.pose;
}

} // namespace gantry
