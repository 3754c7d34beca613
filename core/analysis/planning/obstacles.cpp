#include "core/analysis/planning/obstacles.h"

#include "core/analysis/access/closures.h"
#include "core/analysis/collisions/work_zones.h"
#include "core/collision/capsule_triangle.h"
#include "core/collision/pair/tree_search.h"
#include "core/collision/pair/triangle_pair.h"
#include "core/scene/cranes/crane_geometry.h"
#include "core/scene/movements.h"

namespace gantry::planning {
namespace {

bool holds(std::span<const ObjectId> objects, ObjectId object)
{
    return std::ranges::find(objects, object) != objects.end();
}

/// When the object came, if it is there at any time in the period.
std::optional<SiteTime> arrivalFor(std::span<const Work> work, const Period& period)
{
    for (const Period& present : presence(work)) {
        if (!isEmpty(sharedBy(present, period))) {
            return present.start;
        }
    }
    return std::nullopt;
}

bool isInForce(std::span<const Work> claims, TaskId task, const Period& period)
{
    const auto meanwhile = [&](const Work& claim) { return !isEmpty(sharedBy(claim.period, period)); };
    return claims.empty() ||
           (std::ranges::find(claims, task, &Work::task) == claims.end() && std::ranges::any_of(claims, meanwhile));
}

Body bodyOf(const Mesh& mesh, const Vec3& centre, Layers layers)
{
    return {std::make_shared<const MeshBvh>(mesh), {centre}, boundsOf(mesh, {centre}), layers};
}

} // namespace

Obstacles::Obstacles(const Scene& scene, const Solids& solids, const Route& route, const Box& ends,
                     const Choice& choice)
    : m_bounds(ends), m_world(gather(scene, solids, route, choice)), m_solids(m_world)
{
}

std::vector<Body> Obstacles::gather(const Scene& scene, const Solids& solids, const Route& route, const Choice& choice)
{
    const Period period = periodOf(scene.project(), route);
    const Crane* crane = scene.project().find(route.crane);
    const std::vector<ObjectId> movers = scene.movements().objects();
    const double loadAcross = glm::length(installedBounds(scene.project(), route.objects).size());
    std::vector<Body> bodies;
    std::vector<std::size_t> zones;
    const auto add = [&](Body body, ObjectId object, SiteTime since) {
        m_bounds.add(body.bounds);
        bodies.push_back(std::move(body));
        m_facts.push_back({scene.movements().wholeOf(object), since});
    };
    for (std::size_t index = 0; index < scene.items().size(); ++index) {
        const SceneItem& item = scene.items()[index];
        const Object& object = *item.object;
        const bool ofOwnCrane = crane != nullptr && std::ranges::binary_search(crane->parts, object.id);
        if (std::ranges::binary_search(route.objects, object.id) ||
            (ofOwnCrane && movesInLifts(craneJobOf(object).value_or(CraneJob::Base)))) {
            continue;
        }
        const SharedBvh& shape = solids.world().bodies()[index].shape;
        const auto addAt = [&](const Pose& pose, SiteTime since) {
            add({shape, pose, pose == item.pose ? item.bounds : boundsOf(*item.mesh, pose),
                 ofOwnCrane ? ownCraneLayer : plantLayer},
                object.id, since);
        };
        if (item.role == ObjectRole::Zone) {
            zones.push_back(index);
        } else if (!std::ranges::binary_search(movers, object.id)) {
            if (const std::optional<SiteTime> since = arrivalFor(scene.work(index), period)) {
                addAt(object.pose, *since);
            }
        } else {
            const bool isAvoided = holds(choice.avoided, scene.movements().wholeOf(object.id));
            for (const Stay& stay : staysOf(scene, index)) {
                const Period shared = sharedBy(stay.period, period);
                if (isEmpty(shared) || (isPassing(stay) && !isAvoided)) {
                    continue;
                }
                if (!stay.moves()) {
                    addAt(stay.ride.mount, stay.period.start);
                    continue;
                }
                for (const SweptBox& swept :
                     sweptBoxes(shape->bounds(), stay.ride, secondsOf(shared.start), secondsOf(shared.finish))) {
                    add(bodyOf(boxMesh(swept.box.size()), swept.box.centre(), plantLayer), object.id, shared.start);
                }
            }
        }
    }
    // So high that no search goes over it.
    const double top = m_bounds.max.z + 4 * loadAcross + 100;
    for (const std::size_t index : zones) {
        const SceneItem& item = scene.items()[index];
        if (isInForce(scene.work(index), route.task, period) && !holds(choice.entered, item.object->id)) {
            if (const CentredMesh column = columnOver(*item.mesh, item.object->pose, top);
                !column.mesh.triangles.empty()) {
                bodies.push_back(bodyOf(column.mesh, column.centre, zoneLayer));
                m_facts.push_back({item.object->id, period.start});
                m_bounds.add(item.bounds);
            }
        }
    }
    return bodies;
}

bool Obstacles::isNearMesh(std::size_t body, const MeshBvh& mesh, const Pose& pose, double metres) const
{
    const MeshBvh& other = *this->body(body).shape;
    const FrameChange toOther = FrameChange::between(pose, this->body(body).pose);
    if (faceGap(toOther(OrientedBox::of(mesh.bounds())), OrientedBox::of(other.bounds())) > metres) {
        return false;
    }
    const double limit = metres + pairSearchRounding(mesh, other);
    return searchPairs(mesh, other, toOther, limit, [&](TriangleRef own, TriangleRef theirs) {
        return nearestPoints(toOther(own.cornersIn(mesh)), theirs.cornersIn(other), metres).squaredDistance <
               metres * metres;
    });
}

std::optional<std::size_t> Obstacles::nearMesh(const MeshBvh& mesh, const Pose& pose, double metres,
                                               Layers layers) const
{
    std::optional<std::size_t> found;
    const Box bounds = FrameChange::between(pose, {})(OrientedBox::of(mesh.bounds())).bounds().grown(metres);
    m_world.octree().forEachNear(bounds, [&](std::size_t index) {
        if (!found && (body(index).layers & layers) != 0 && isNearMesh(index, mesh, pose, metres)) {
            found = index;
        }
    });
    return found;
}

std::optional<std::size_t> Obstacles::touching(const Capsule& capsule, std::optional<std::size_t> likely) const
{
    const Box axis{glm::min(capsule.a, capsule.b), glm::max(capsule.a, capsule.b)};
    const auto touches = [&](std::size_t index) {
        const Body& other = body(index);
        if (glm::length(glm::max(glm::max(axis.min - other.bounds.max, other.bounds.min - axis.max), 0.0)) >=
            capsule.radius) {
            return false;
        }
        const Capsule local{other.pose.toLocal(capsule.a), other.pose.toLocal(capsule.b), capsule.radius};
        return searchBounds(*other.shape, local.bounds(), [&](TriangleRef triangle) {
            const Corners corners = triangle.cornersIn(*other.shape);
            const Vec3 normal = areaNormal(corners);
            const double a = glm::dot(normal, local.a - corners[0]);
            const double b = glm::dot(normal, local.b - corners[0]);
            if (a * b > 0 && std::min(a * a, b * b) > local.radius * local.radius * glm::dot(normal, normal)) {
                return false;
            }
            const ClosestPoints points = closestPoints({local.a, local.b}, corners);
            return glm::distance(points.onSegment, points.onTriangle) < local.radius;
        });
    };
    if (likely && touches(*likely)) {
        return likely;
    }
    std::optional<std::size_t> found;
    m_world.octree().forEachNear(capsule.bounds(), [&](std::size_t index) {
        if (!found && index != likely && touches(index)) {
            found = index;
        }
    });
    return found;
}

} // namespace gantry::planning
