#include "core/analysis/planning/crane_space.h"

#include "core/analysis/lift_summary.h"
#include "core/base/distinct.h"
#include "core/collision/moving/least_gap.h"
#include "core/collision/moving/swept_boxes.h"
#include "core/scene/cranes/crane_motion.h"
#include "core/scene/cranes/load_chart.h"

#include <cmath>

namespace gantry::planning {

bool meets(const MovingSolid& a, const MovingSolid& b, double gapMetres)
{
    return gapMetres > 0 ? leastGap(a, b, 0, moveSeconds, gapMetres).has_value()
                         : firstContact(a, b, 0, moveSeconds, defaultToleranceMetres).has_value();
}

CraneSpace::CraneSpace(const Scene& scene, const Solids& solids, const Route& route, const LoadShape& shape,
                       const Obstacles& obstacles)
    : m_crane(scene.project().at(route.crane)), m_geometry(m_crane),
      m_axis(route.craneStands.empty() ? m_crane.base : route.craneStands.front()), m_load(shape.installed()),
      m_obstacles(obstacles), m_hook(partOf(scene.project(), m_crane, CraneJob::Hook))
{
    const LiftSummary summary = summariseLift(scene.project(), route);
    m_tonnes = summary.loadTonnes + summary.riggingTonnes;
    const CraneLift lift(m_crane, RouteMotion(scene.project(), route));
    const CraneParts parts(scene.project());
    for (const ObjectId id : m_crane.parts) {
        const CranePart* part = parts.find(id);
        if (part == nullptr || !movesInLifts(part->job)) {
            continue;
        }
        const SharedBvh& mesh = solids.world().bodies()[scene.itemOf(id).value()].shape;
        if (part->job == CraneJob::Rope) {
            m_ropeRadius = std::hypot(mesh->bounds().size().x, mesh->bounds().size().y) / 2;
            continue;
        }
        const auto frameIn = [&](const CraneStance& stance) {
            return m_geometry.frameOf(part->job, part->along, stance);
        };
        const Pose mount = frameIn(m_geometry.parked).inverse() * scene.project().at(id).pose;
        m_parts.emplace_back(id, *part, mesh, mount);
        m_ends[id] = {frameIn(lift.stanceAt(0)) * mount, frameIn(lift.stanceAt(1)) * mount};
    }
}

Vec3 CraneSpace::hookAt(const RouteKey& key) const
{
    const Vec3 up = glm::conjugate(shiftOf(key, Vec3(0)).rotation) * Vec3(0, 0, 1);
    return m_load.centre() + key.offset + Vec3(0, 0, glm::dot(glm::abs(up), m_load.size()) / 2) - m_axis;
}

bool CraneSpace::lifts(double leastRadius, double greatestRadius) const
{
    if (leastRadius < m_crane.leastRadiusMetres - reachSlackMetres ||
        greatestRadius > reachOf(m_crane) + reachSlackMetres) {
        return false;
    }
    const auto bears = [&](double radius) {
        return capacityAt(m_crane.chart, radius).value_or(m_tonnes) >= m_tonnes - 1e-6;
    };
    return bears(leastRadius) && bears(greatestRadius) && std::ranges::all_of(m_crane.chart, [&](const Capacity& row) {
               return row.radiusMetres < leastRadius || row.radiusMetres > greatestRadius || bears(row.radiusMetres);
           });
}

/// The rope sweeps an upright sheet.
std::optional<Blocker> CraneSpace::ropeBlocker(const RouteKey& from, const RouteKey& to, double gapMetres) const
{
    std::vector<Vec3> corners;
    for (const Vec3& hook : {hookAt(from), hookAt(to)}) {
        const double sheave = m_geometry.sheaveHeightAt(std::hypot(hook.x, hook.y));
        corners.push_back(m_axis + hook + Vec3(0, 0, m_geometry.hookHeight));
        corners.push_back(m_axis + Vec3(hook.x, hook.y, sheave));
    }
    const CentredMesh sheet = centredMesh(corners, {{0, 1, 2}, {1, 3, 2}});
    const auto body =
        m_obstacles.nearMesh(MeshBvh(sheet.mesh), {sheet.centre}, m_ropeRadius + gapMetres, Obstacles::plantLayer);
    return body ? std::optional(Blocker{m_obstacles.objectOf(*body), m_obstacles.body(*body).bounds}) : std::nullopt;
}

std::optional<Blocker> CraneSpace::blockerAt(const RouteKey& key, double gapMetres) const
{
    const Vec3 hook = hookAt(key);
    const double radius = std::hypot(hook.x, hook.y);
    const double rope = m_geometry.sheaveHeightAt(radius) - hook.z - m_geometry.hookHeight;
    if (!lifts(radius, radius) || rope < m_geometry.ropePiece || rope > m_geometry.longestRope()) {
        return Blocker{m_hook};
    }
    return ropeBlocker(key, key, gapMetres);
}

std::optional<Blocker> CraneSpace::partBlocker(const Part& part, const Ride& ride, double gapMetres) const
{
    std::vector<std::size_t> near;
    for (const SweptBox& swept : sweptBoxes(part.solid.mesh().bounds(), ride, 0, moveSeconds)) {
        std::ranges::copy(m_obstacles.world().bodiesIn(swept.box.grown(gapMetres), {Obstacles::plantLayer}),
                          std::back_inserter(near));
    }
    sortDistinct(near);
    for (const std::size_t body : near) {
        // Such as the rail under a bridge, and the ground under tracks.
        const bool belongsNear = gapMetres > 0 && std::ranges::any_of(m_ends.at(part.object), [&](const Pose& pose) {
                                     return m_obstacles.isNearMesh(body, part.solid.mesh(), pose, gapMetres);
                                 });
        const Ride place{.mount = m_obstacles.body(body).pose};
        if (meets({part.solid, ride}, {m_obstacles.solidOf(body), place}, belongsNear ? 0 : gapMetres)) {
            return Blocker{m_obstacles.objectOf(body),
                           part.kind.job == CraneJob::Hook ? m_obstacles.body(body).bounds : Box()};
        }
    }
    return std::nullopt;
}

std::optional<Blocker> CraneSpace::blockerOf(const RouteMotion& move, const MovingSolid& load, double gapMetres) const
{
    const auto lift = std::make_shared<const CraneLift>(m_crane, move);
    for (const LiftStage& stage : lift->stages()) {
        if (stage.rope != LiftStage::Rope::Within ||
            !lifts(stage.radiusAt(stage.nearestPart()), std::max(stage.radiusAt(0), stage.radiusAt(1)))) {
            return Blocker{m_hook};
        }
    }
    if (std::optional<Blocker> blocker = ropeBlocker(move.route.keys.front(), move.route.keys.back(), gapMetres)) {
        return blocker;
    }
    for (const Part& part : m_parts) {
        const Ride ride{std::make_shared<const CraneMotion>(lift, part.kind.job, part.kind.along), part.mount};
        if (part.kind.job != CraneJob::Hook && meets(load, {part.solid, ride}, gapMetres)) {
            return Blocker{part.object};
        }
        if (std::optional<Blocker> blocker = partBlocker(part, ride, gapMetres)) {
            return blocker;
        }
    }
    return std::nullopt;
}

} // namespace gantry::planning
