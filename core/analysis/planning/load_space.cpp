#include "core/analysis/planning/load_space.h"

#include "core/analysis/planning/crane_space.h"
#include "core/collision/moving/least_gap.h"
#include "core/collision/pair/frames.h"
#include "core/collision/pair/overlap.h"
#include "core/scene/route_frame.h"

#include <cmath>

namespace gantry::planning {
namespace {

/// How far along the way a point enters the box, from 0 to 1.
std::optional<double> entryInto(const Box& box, const Vec3& from, const Vec3& way)
{
    double enters = 0;
    double leaves = 1;
    for (int axis = 0; axis < 3; ++axis) {
        if (way[axis] != 0) {
            const double low = (box.min[axis] - from[axis]) / way[axis];
            const double high = (box.max[axis] - from[axis]) / way[axis];
            enters = std::max(enters, std::min(low, high));
            leaves = std::min(leaves, std::max(low, high));
        } else if (from[axis] < box.min[axis] || from[axis] > box.max[axis]) {
            return std::nullopt;
        }
    }
    return enters <= leaves ? std::optional(enters) : std::nullopt;
}

RouteMotion moveOf(const Project& project, const Route& route)
{
    RouteMotion move(project, route);
    move.route.objects.clear();
    move.route.keys.resize(2);
    move.period = {SiteTime(), SiteTime(std::chrono::seconds(moveSeconds))};
    return move;
}

} // namespace

bool Budget::take()
{
    if (m_isFree) {
        m_progress.throwIfCancelled();
        return true;
    }
    if (isSpent()) {
        return false;
    }
    if (m_used++ % 64 == 0) {
        m_progress.report("Searching for a route", static_cast<double>(m_used) / static_cast<double>(m_total));
    }
    return true;
}

LoadSpace::LoadSpace(const Scene& scene, const Solids& solids, const Route& route, const LoadShape& shape,
                     const Obstacles& obstacles, Budget& budget)
    : m_shape(shape), m_obstacles(obstacles), m_budget(budget), m_move(moveOf(scene.project(), route)),
      m_crane(route.crane ? std::make_unique<const CraneSpace>(scene, solids, route, shape, obstacles) : nullptr)
{
}

LoadSpace::~LoadSpace() = default;

std::optional<Vec3> LoadSpace::craneAxis() const
{
    return m_crane ? std::optional(m_crane->axis()) : std::nullopt;
}

double LoadSpace::distance(const RouteKey& from, const RouteKey& to) const
{
    return std::hypot(glm::distance(from.offset, to.offset),
                      glm::distance(anglesOf(from), anglesOf(to)) * metresPerDegree());
}

bool LoadSpace::refuse(const Blocker& blocker)
{
    m_blocker = blocker;
    if (blocker.object) {
        ++m_tally[blocker.object];
    }
    return false;
}

bool LoadSpace::refuse(std::size_t body)
{
    return refuse({m_obstacles.objectOf(body), m_obstacles.body(body).bounds});
}

bool LoadSpace::isAboveBottom(const RouteKey& key) const
{
    const double room = m_shape.installed().centre().z + key.offset.z - m_obstacles.bounds().min.z + 1e-4;
    if (key.pitchDegrees == 0 && key.rollDegrees == 0) {
        return room >= m_shape.size().z / 2;
    }
    return room >= m_shape.radius() || room >= m_shape.reachAlong(key, {0, 0, -1});
}

bool LoadSpace::isFree(const RouteKey& key, double gapMetres)
{
    if (!isAboveBottom(key)) {
        return refuse(Blocker());
    }
    if (const auto body = m_obstacles.nearMesh(m_shape.solid().mesh(), m_shape.poseAt(key), gapMetres)) {
        return refuse(*body);
    }
    const std::optional<Blocker> blocker = m_crane ? m_crane->blockerAt(key, gapMetres) : std::nullopt;
    return !blocker || refuse(*blocker);
}

bool LoadSpace::isClear(const RouteKey& from, const RouteKey& to, double gapMetres)
{
    if (!m_budget.take()) {
        return refuse(Blocker());
    }
    if (!isFree(to, gapMetres)) {
        return false;
    }
    // A turn is slow to follow, and most that fail do so at a glance.
    if (anglesOf(from) != anglesOf(to)) {
        const double travel = distance(from, to);
        for (int parts = 2; parts <= 8 && (parts == 2 || travel > parts * leastOf(m_shape.size()) / 4); parts *= 2) {
            for (int part = 1; part < parts; part += 2) {
                if (!isFree(between(from, to, static_cast<double>(part) / parts), gapMetres)) {
                    return false;
                }
            }
        }
    }
    return passes(from, to, gapMetres, false);
}

bool LoadSpace::canLeave(const RouteKey& rest, const RouteKey& to, double gapMetres)
{
    return m_budget.take() && isAboveBottom(to) ? passes(rest, to, gapMetres, true) : refuse(Blocker());
}

std::vector<std::size_t> LoadSpace::bodiesAlong(const RouteKey& from, const RouteKey& to, double gapMetres) const
{
    const Pose start = m_shape.poseAt(from);
    Vec3 reach = absolute(glm::mat3_cast(start.rotation)) * m_shape.installed().size() / 2.0;
    if (anglesOf(from) != anglesOf(to)) {
        const bool staysUpright =
            from.pitchDegrees == 0 && from.rollDegrees == 0 && to.pitchDegrees == 0 && to.rollDegrees == 0;
        reach = staysUpright ? Vec3(m_shape.planRadius(), m_shape.planRadius(), reach.z) : Vec3(m_shape.radius());
    }
    reach += gapMetres + 1e-4;
    const Vec3 way = to.offset - from.offset;
    const Box all{glm::min(start.position, start.position + way) - reach,
                  glm::max(start.position, start.position + way) + reach};
    std::vector<std::pair<double, std::size_t>> met;
    m_obstacles.world().octree().forEachNear(all, [&](std::size_t body) {
        const Box& bounds = m_obstacles.body(body).bounds;
        if (const std::optional<double> part =
                entryInto({bounds.min - reach, bounds.max + reach}, start.position, way)) {
            met.emplace_back(*part, body);
        }
    });
    std::ranges::sort(met);
    std::vector<std::size_t> bodies(met.size());
    std::ranges::transform(met, bodies.begin(), &std::pair<double, std::size_t>::second);
    return bodies;
}

bool LoadSpace::passes(const RouteKey& from, const RouteKey& to, double gapMetres, bool leaves)
{
    m_move.route.keys = {from, to};
    m_move.route.keys[0].at = 0;
    m_move.route.keys[1].at = 1;
    const Ride ride{std::make_shared<const RouteFrame>(m_move), {}};
    const MovingSolid load{m_shape.solid(), ride};
    for (const std::size_t body : bodiesAlong(from, to, gapMetres)) {
        const bool mayTouch = leaves && (gapMetres == 0 || m_obstacles.isNearMesh(body, load.solid.mesh(),
                                                                                  m_shape.poseAt(from), gapMetres));
        const Ride place{.mount = m_obstacles.body(body).pose};
        if (meets(load, {m_obstacles.solidOf(body), place}, mayTouch ? 0 : gapMetres)) {
            return refuse(body);
        }
    }
    const std::optional<Blocker> blocker =
        m_crane ? m_crane->blockerOf(m_move, load, leaves ? 0 : gapMetres) : std::nullopt;
    return !blocker || refuse(*blocker);
}

std::vector<std::size_t> LoadSpace::overlapped(const RouteKey& key) const
{
    const Pose pose = m_shape.poseAt(key);
    std::vector<std::size_t> bodies = bodiesAlong(key, key, 0);
    std::erase_if(bodies, [&](std::size_t body) {
        return overlapKind({m_shape.solid(), pose}, {m_obstacles.solidOf(body), m_obstacles.body(body).pose},
                           defaultToleranceMetres) == OverlapKind::None;
    });
    return bodies;
}

std::optional<ObjectId> LoadSpace::craneBlockerAt(const RouteKey& key) const
{
    if (!m_crane) {
        return std::nullopt;
    }
    RouteMotion still = m_move;
    still.route.keys = {keyOf(key.offset, anglesOf(key)), keyOf(key.offset, anglesOf(key))};
    still.route.keys[1].at = 1;
    const Ride ride{.mount = m_shape.poseAt(key)};
    const std::optional<Blocker> blocker = m_crane->blockerOf(still, {m_shape.solid(), ride}, 0);
    return blocker ? std::optional(blocker->object) : std::nullopt;
}

} // namespace gantry::planning
