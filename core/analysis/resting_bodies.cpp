#include "core/analysis/resting_bodies.h"

#include "core/base/distinct.h"
#include "core/collision/pair/tree_search.h"
#include "core/collision/pair/triangle_pair.h"
#include "core/project/folded_text.h"
#include "core/scene/movements.h"

#include <unordered_set>

namespace gantry {
namespace {

void addShared(std::span<const Period> periods, const Period& limit, std::vector<Period>& shared)
{
    for (const Period& period : periods) {
        if (const Period both = sharedBy(period, limit); !isEmpty(both)) {
            shared.push_back(both);
        }
    }
}

bool isInPlace(const Pose& pose, const Pose& installed)
{
    constexpr double slightMetres = 1e-3;
    constexpr double slightTurn = 1e-9;
    return glm::distance(pose.position, installed.position) < slightMetres &&
           std::abs(glm::dot(pose.rotation, installed.rotation)) > 1 - slightTurn;
}

bool comeWithin(const PlacedSolid& a, const PlacedSolid& b, double metres)
{
    const MeshBvh& meshA = a.solid.mesh();
    const MeshBvh& meshB = b.solid.mesh();
    const FrameChange aToB = FrameChange::between(a.pose, b.pose);
    const double limit = metres + pairSearchRounding(meshA, meshB);
    return searchPairs(meshA, meshB, aToB, limit, [&](TriangleRef ofA, TriangleRef ofB) {
        return nearestPoints(aToB(ofA.cornersIn(meshA)), ofB.cornersIn(meshB), metres).squaredDistance <=
               metres * metres;
    });
}

bool encloses(const Box& outer, const Box& inner)
{
    return glm::all(glm::lessThanEqual(outer.min, inner.min)) && glm::all(glm::lessThanEqual(inner.max, outer.max));
}

/// Of those near the bottom, the farthest out in eight directions.
std::vector<Vec3> lowestCorners(const Mesh& mesh, const Body& body, double gapMetres)
{
    static constexpr std::array<std::array<double, 2>, 8> ways{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    std::vector<Vec3> corners;
    for (const Vec3f& vertex : mesh.vertices) {
        const Vec3 point = body.pose.toWorld(Vec3(vertex));
        if (point.z <= body.bounds.min.z + gapMetres) {
            corners.resize(ways.size(), point);
            for (std::size_t way = 0; way < ways.size(); ++way) {
                const Vec3 beyond = point - corners[way];
                corners[way] = beyond.x * ways[way][0] + beyond.y * ways[way][1] > 0 ? point : corners[way];
            }
        }
    }
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    return corners;
}

} // namespace

RestingBodies::RestingBodies(const Scene& scene, const Solids& solids, double toleranceMetres)
    : m_world(gather(scene, solids)), m_solids(m_world), m_gapMetres(std::max(bearingGapMetres, toleranceMetres)),
      m_standing(m_rests.size()), m_onSoil(m_rests.size()), m_craneOf(m_rests.size())
{
    std::unordered_map<ObjectId, CraneId> cranes;
    for (const Crane& crane : scene.project().table<Crane>()) {
        for (const ObjectId part : crane.parts) {
            cranes[part] = crane.id;
        }
    }
    std::unordered_set<ObjectId> cars;
    for (const Elevator& elevator : scene.project().table<Elevator>()) {
        cars.insert(elevator.objects.begin(), elevator.objects.end());
    }
    for (std::size_t body = 0; body < m_rests.size(); ++body) {
        const Object& object = *scene.items()[m_rests[body].item].object;
        m_site.add(bounds(body));
        m_standing[body] = scene.work(m_rests[body].item).empty() || cars.contains(object.id) ||
                           foldCase(object.properties.find(supportProperty).value_or("")) == "ground";
        if (const auto crane = cranes.find(object.id); crane != cranes.end()) {
            m_craneOf[body] = crane->second;
            m_craneParts[crane->second].push_back(static_cast<std::uint32_t>(body));
        }
    }
}

std::vector<Body> RestingBodies::gather(const Scene& scene, const Solids& solids)
{
    std::unordered_map<ObjectId, std::vector<const RouteMotion*>> routesOf;
    for (const RouteMotion& motion : scene.movements().routes()) {
        for (const ObjectId object : motion.route.objects) {
            routesOf[object].push_back(&motion);
        }
    }
    std::vector<Body> bodies;
    for (std::size_t index = 0; index < scene.items().size(); ++index) {
        const SceneItem& item = scene.items()[index];
        if (item.role == ObjectRole::Zone) {
            continue;
        }
        const Pose& installed = item.object->pose;
        const auto add = [&](const Pose& pose, std::vector<Period> periods) {
            const Box box = pose == item.pose ? item.bounds : boundsOf(*item.mesh, pose);
            bodies.push_back({solids.world().bodies()[index].shape, pose, box});
            m_rests.push_back({index, std::move(periods)});
            m_meshes.push_back(item.mesh);
        };
        std::vector<Period> present = presence(scene.work(index));
        const auto routes = routesOf.find(item.object->id);
        if (routes == routesOf.end()) {
            add(installed, std::move(present));
            continue;
        }
        std::vector<Period> inPlace;
        SiteTime since = SiteTime::min();
        Pose pose = routes->second.front()->shiftAt(0) * installed;
        for (const RouteMotion* motion : routes->second) {
            if (isInPlace(pose, installed)) {
                addShared(present, {since, motion->period.start}, inPlace);
            }
            since = std::max(since, motion->period.finish);
            pose = motion->shiftAt(1) * installed;
        }
        std::vector<Period> elsewhere;
        addShared(present, {since, endOfTime}, isInPlace(pose, installed) ? inPlace : elsewhere);
        add(installed, std::move(inPlace));
        if (!elsewhere.empty()) {
            add(pose, std::move(elsewhere));
        }
    }
    return bodies;
}

std::vector<std::uint32_t> RestingBodies::near(std::size_t body) const
{
    std::vector<std::uint32_t> found;
    m_solids.mayBeWithin(body, m_gapMetres, 0, found);
    if (m_craneOf[body]) {
        const std::vector<std::uint32_t>& parts = m_craneParts.at(m_craneOf[body]);
        found.insert(found.end(), parts.begin(), parts.end());
        std::erase(found, body);
    }
    sortDistinct(found);
    return found;
}

bool RestingBodies::touch(std::size_t a, std::size_t b)
{
    if (m_craneOf[a] && m_craneOf[a] == m_craneOf[b]) {
        return true;
    }
    const auto [known, isNew] = m_contacts.try_emplace(std::uint64_t{std::min(a, b)} << 32U | std::max(a, b));
    if (isNew) {
        const auto isBuried = [this](std::size_t inner, std::size_t outer) {
            const Mesh& mesh = *m_meshes[inner];
            const Vec3 corner = m_world.bodies()[inner].pose.toWorld(Vec3(mesh.vertices[mesh.triangles.front()[0]]));
            return encloses(bounds(outer), bounds(inner)) && m_solids.placed(outer).contains(corner);
        };
        known->second = comeWithin(m_solids.placed(std::min(a, b)), m_solids.placed(std::max(a, b)), m_gapMetres) ||
                        isBuried(a, b) || isBuried(b, a);
    }
    return known->second;
}

bool RestingBodies::isOnSoil(std::size_t body)
{
    if (!m_onSoil[body]) {
        m_onSoil[body] = findSoil(body);
    }
    return *m_onSoil[body];
}

bool RestingBodies::findSoil(std::size_t body) const
{
    const Body& own = m_world.bodies()[body];
    const double groundLevel = m_site.min.z <= 0 && m_site.max.z > 0 ? 0 : m_site.min.z;
    const BodyFilter others{.accepts = [&](std::size_t other) { return other != body; }};
    const BodyFilter terrain{.accepts = [&](std::size_t other) {
        const Box& cover = bounds(other);
        return m_standing[other] && cover.min.x < own.bounds.min.x && cover.min.y < own.bounds.min.y &&
               cover.max.x > own.bounds.max.x && cover.max.y > own.bounds.max.y;
    }};
    // A little way in, so that rounding does not take it past the edge of a wall that is flush below.
    const Vec3 middle(own.bounds.centre().x, own.bounds.centre().y, own.bounds.min.z);
    return std::ranges::any_of(lowestCorners(*m_meshes[body], own, m_gapMetres), [&](const Vec3& corner) {
        const double reach = glm::distance(corner, middle);
        const Vec3 foot = reach > m_gapMetres ? glm::mix(corner, middle, m_gapMetres / reach) : middle;
        return (own.bounds.min.z <= groundLevel + m_gapMetres ||
                m_world.anyHit({foot, {foot.x, foot.y, m_site.max.z + 1}}, terrain)) &&
               !m_world.anyHit({foot + Vec3(0, 0, m_gapMetres), {foot.x, foot.y, m_site.min.z - 1}}, others);
    });
}

} // namespace gantry
