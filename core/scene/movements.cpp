#include "core/scene/movements.h"

#include "core/base/distinct.h"
#include "core/scene/cranes/crane_motion.h"
#include "core/scene/route_frame.h"

namespace gantry {
namespace {

bool onlySlews(CraneJob job)
{
    return job == CraneJob::SlewingUnit || job == CraneJob::Jib || job == CraneJob::CounterJib ||
           job == CraneJob::Bridge;
}

Pose mountOf(const Object& object, const CranePart& part, const CraneGeometry& crane)
{
    return crane.frameOf(part.job, part.along, crane.parked).inverse() * object.pose;
}

} // namespace

Movements::Movements(const Project& project) : m_craneParts(project)
{
    for (const Route& route : project.table<Route>()) {
        if (!route.keys.empty() && !route.objects.empty()) {
            m_routes.emplace_back(project, route);
        }
    }
    std::ranges::stable_sort(m_routes, {}, [](const RouteMotion& motion) { return motion.period.start; });
    for (std::size_t index = 0; index < m_routes.size(); ++index) {
        const RouteMotion& motion = m_routes[index];
        for (const ObjectId object : motion.route.objects) {
            m_routesOf[object].push_back(index);
            m_objects.push_back(object);
        }
        Frames& frames = m_frames.emplace_back();
        if (motion.period.start == motion.period.finish) {
            continue;
        }
        frames.load = std::make_shared<const RouteFrame>(motion);
        if (motion.route.crane) {
            frames.lift = std::make_shared<const CraneLift>(project.at(motion.route.crane), motion);
            frames.slewing = std::make_shared<const CraneMotion>(frames.lift, CraneJob::SlewingUnit, 0);
            m_liftsOf[motion.route.crane].push_back(index);
        }
    }
    for (const auto& [crane, lifts] : m_liftsOf) {
        std::ranges::copy_if(project.at(crane).parts, std::back_inserter(m_objects),
                             [&](ObjectId part) { return !liftsOf(part).empty(); });
    }
    sortDistinct(m_objects);
}

std::vector<ObjectId> Movements::objects() const
{
    return m_objects;
}

std::span<const std::size_t> Movements::routesOf(ObjectId object) const
{
    const auto found = m_routesOf.find(object);
    return found == m_routesOf.end() ? std::span<const std::size_t>() : found->second;
}

std::span<const std::size_t> Movements::liftsOf(ObjectId object) const
{
    const CranePart* part = m_craneParts.find(object);
    const auto found = part != nullptr && movesInLifts(part->job) ? m_liftsOf.find(part->crane) : m_liftsOf.end();
    return found == m_liftsOf.end() ? std::span<const std::size_t>() : found->second;
}

std::optional<std::size_t> Movements::liftAt(ObjectId object, SiteTime time) const
{
    std::optional<std::size_t> latest;
    for (const std::size_t index : liftsOf(object)) {
        latest = m_routes[index].period.contains(time) ? index : latest;
    }
    return latest;
}

std::optional<std::size_t> Movements::routeAt(ObjectId object, SiteTime time) const
{
    std::optional<std::size_t> latest;
    for (const std::size_t index : routesOf(object)) {
        latest = !latest || m_routes[index].period.start <= time ? index : latest;
    }
    return latest;
}

Pose Movements::poseAt(const Object& object, SiteTime time) const
{
    if (const std::optional<std::size_t> route = liftAt(object.id, time)) {
        const CranePart& part = *m_craneParts.find(object.id);
        const CraneLift& lift = *m_frames[*route].lift;
        return lift.geometry().frameOf(part.job, part.along, lift.stanceAt(m_routes[*route].fractionAt(time))) *
               mountOf(object, part, lift.geometry());
    }
    const std::optional<std::size_t> route = routeAt(object.id, time);
    const Pose shift = route ? m_routes[*route].shiftAt(m_routes[*route].fractionAt(time)) : Pose();
    return shift == Pose() ? object.pose : shift * object.pose;
}

Ride Movements::craneRide(const Object& object, std::size_t route) const
{
    const CranePart& part = *m_craneParts.find(object.id);
    const Frames& frames = m_frames[route];
    return {onlySlews(part.job) ? frames.slewing
                                : std::make_shared<const CraneMotion>(frames.lift, part.job, part.along),
            mountOf(object, part, frames.lift->geometry())};
}

std::vector<Leg> Movements::legsOf(const Object& object) const
{
    std::vector<SiteTime> turns;
    for (const std::span<const std::size_t> routes : {routesOf(object.id), liftsOf(object.id)}) {
        for (const std::size_t index : routes) {
            turns.insert(turns.end(), {m_routes[index].period.start, m_routes[index].period.finish});
        }
    }
    sortDistinct(turns);

    std::vector<Leg> legs;
    for (auto turn = turns.begin(); turn != turns.end(); ++turn) {
        const std::optional<std::size_t> lift = liftAt(object.id, *turn);
        const std::optional<std::size_t> route = lift ? lift : routeAt(object.id, *turn);
        if (!route) {
            continue;
        }
        if (const Period& whole = m_routes[*route].period; !whole.contains(*turn)) {
            if (whole.start == *turn) {
                legs.push_back({whole, *route, {.mount = poseAt(object, *turn)}});
            }
        } else if (!legs.empty() && legs.back().route == *route && legs.back().period.finish == *turn) {
            legs.back().period.finish = *std::next(turn);
        } else {
            legs.push_back({{*turn, *std::next(turn)},
                            *route,
                            lift ? craneRide(object, *route) : rideOn(m_frames[*route].load, object.pose)});
        }
    }
    return legs;
}

bool Movements::exempt(ObjectId a, ObjectId b, SiteTime time) const
{
    const auto carries = [&](ObjectId tackle, ObjectId load) {
        const CranePart* part = m_craneParts.find(tackle);
        if (part == nullptr || (part->job != CraneJob::Rope && part->job != CraneJob::Hook)) {
            return false;
        }
        const std::optional<std::size_t> lift = liftAt(tackle, time);
        return lift && std::ranges::binary_search(routesOf(load), *lift);
    };
    return m_craneParts.ofOneCrane(a, b) || carries(a, b) || carries(b, a);
}

} // namespace gantry
