#include "core/analysis/collisions/work_zones.h"

#include "core/base/parallel_runs.h"
#include "core/collision/pair/frames.h"
#include "core/collision/pair/overlap.h"
#include "core/scene/movements.h"

#include <fmt/format.h>

#include <map>

namespace gantry {
namespace {

bool isClaimedBy(std::span<const Work> claims, TaskId task)
{
    return std::ranges::find(claims, task, &Work::task) != claims.end();
}

class ZoneCheck {
public:
    explicit ZoneCheck(const Traffic& traffic) : m_traffic(traffic), m_scene(traffic.scene())
    {
        std::vector<Box> bounds;
        for (std::size_t item = 0; item < m_scene.items().size(); ++item) {
            if (const SceneItem& zone = m_scene.items()[item]; zone.role == ObjectRole::Zone) {
                m_zones.push_back(item);
                bounds.push_back(boundsOf(*zone.mesh, zone.object->pose));
            }
        }
        m_tree = Octree(bounds);
        m_bounds = std::move(bounds);
    }

    std::size_t count() const { return m_zones.size(); }

    void addOverlaps(std::size_t zone, std::vector<Finding>& found) const
    {
        m_tree.forEachNear(m_bounds[zone], [&](std::size_t other) {
            if (other > zone) {
                addOverlap(m_zones[zone], m_zones[other], found);
            }
        });
    }

    void addLoadsOver(std::size_t zone, std::vector<Finding>& found, const Progress& progress) const
    {
        const SceneItem& item = m_scene.items()[m_zones[zone]];
        const Work always{.period = {SiteTime::min(), endOfTime}};
        std::span<const Work> claims = m_scene.work(m_zones[zone]);
        claims = claims.empty() ? std::span(&always, 1) : claims;
        Box above = m_bounds[zone];
        above.max.z = farthestCoordinateMetres;

        std::vector<std::pair<const Stay*, const Work*>> passes;
        double top = m_bounds[zone].max.z;
        for (std::size_t route = 0; route < m_scene.movements().routes().size(); ++route) {
            for (const Stay* stay : m_traffic.loadOf(route)) {
                if (!stay->bounds.overlaps(above) || isClaimedBy(claims, stay->task())) {
                    continue;
                }
                for (const Work& claim : claims) {
                    if (!isEmpty(sharedBy(claim.period, stay->period))) {
                        passes.emplace_back(stay, &claim);
                        top = std::max(top, stay->bounds.max.z);
                    }
                }
            }
        }
        const CentredMesh column = passes.empty() ? CentredMesh() : columnOver(*item.mesh, item.object->pose, top + 1);
        if (column.mesh.triangles.empty()) {
            return;
        }
        const Solid solid(std::make_shared<const MeshBvh>(column.mesh));
        const Ride place{.mount = {column.centre}};

        // A load of many objects passes over once, and is known by the first of them.
        std::map<std::tuple<TaskId, TaskId, ObjectId>, std::pair<double, Finding>> firsts;
        for (const auto& [stay, claim] : passes) {
            if (!m_traffic.isAsked(stay->task()) && !m_traffic.isAsked(claim->task)) {
                continue;
            }
            const Period shared = sharedBy(claim->period, stay->period);
            const std::optional<Contact> contact =
                firstContact({m_traffic.solidOf(stay->item), stay->ride}, {solid, place}, secondsOf(shared.start),
                             secondsOf(shared.finish), m_traffic.query().toleranceMetres, progress);
            const std::tuple pass(stay->task(), claim->task, stay->route->route.objects.front());
            const auto known = firsts.find(pass);
            if (contact && (known == firsts.end() || contact->seconds < known->second.first)) {
                Vec3 point = contact->point;
                const Box load = boundsOf(*m_scene.items()[stay->item].mesh, stay->ride.poseAt(contact->seconds));
                point.z = std::clamp(point.z, load.min.z, load.max.z);
                firsts[pass] = {contact->seconds,
                                {.a = m_traffic.objectOf(stay->item),
                                 .b = item.object->id,
                                 .kind = FindingKind::Zone,
                                 .point = point,
                                 .task = stay->task(),
                                 .otherTask = claim->task,
                                 .time = stay->timeAt(contact->seconds),
                                 .at = stay->fractionAt(contact->seconds),
                                 .detail = "The load passes over a work zone."}};
            }
        }
        for (auto& [pass, first] : firsts) {
            found.push_back(std::move(first.second));
        }
    }

private:
    void addOverlap(std::size_t one, std::size_t other, std::vector<Finding>& found) const
    {
        const Object& a = *m_scene.items()[one].object;
        const Object& b = *m_scene.items()[other].object;
        std::optional<Overlap> overlap;
        for (const Work& first : m_scene.work(one)) {
            for (const Work& second : m_scene.work(other)) {
                const Period shared = sharedBy(first.period, second.period);
                const bool shareBoth =
                    isClaimedBy(m_scene.work(other), first.task) && isClaimedBy(m_scene.work(one), second.task);
                if (isEmpty(shared) || shareBoth ||
                    (!m_traffic.isAsked(first.task) && !m_traffic.isAsked(second.task))) {
                    continue;
                }
                if (!overlap) {
                    overlap = overlapOf({m_traffic.solidOf(one), a.pose}, {m_traffic.solidOf(other), b.pose},
                                        m_traffic.query().toleranceMetres);
                }
                if (overlap->kind == OverlapKind::None) {
                    return;
                }
                found.push_back(
                    {.a = a.id,
                     .b = b.id,
                     .kind = FindingKind::Zone,
                     .metres = overlap->depthMetres,
                     .point = overlap->point,
                     .periods = {shared},
                     .task = first.task,
                     .otherTask = second.task,
                     .time = shared.start,
                     .detail = fmt::format("Two tasks' work zones overlap until {}.", formatDate(shared.finish))});
            }
        }
    }

    const Traffic& m_traffic;
    const Scene& m_scene;
    std::vector<std::size_t> m_zones; ///< Items.
    std::vector<Box> m_bounds;        ///< Each zone's.
    Octree m_tree;
};

} // namespace

CentredMesh columnOver(const Mesh& mesh, const Pose& pose, double topMetres)
{
    std::vector<Corners> faces;
    double volume = 0;
    for (const Triangle& triangle : mesh.triangles) {
        Corners& face = faces.emplace_back();
        std::ranges::transform(triangle, face.begin(),
                               [&](std::uint32_t at) { return pose.rotation * Vec3(mesh.vertices[at]); });
        volume += glm::dot(face[0], areaNormal(face));
    }
    const auto slopeOf = [](const Corners& face) {
        return areaNormal(face).z / (glm::length(areaNormal(face)) + 1e-30);
    };
    constexpr double upright = 1e-5;
    const double down = volume < 0 ? 1 : -1;
    // An outline drawn flat on the ground has only one side.
    const bool hasUnderside =
        std::ranges::any_of(faces, [&](const Corners& face) { return slopeOf(face) * down > upright; }) &&
        std::ranges::any_of(faces, [&](const Corners& face) { return slopeOf(face) * down < -upright; });

    std::vector<Vec3> points;
    std::vector<Triangle> triangles;
    for (Corners face : faces) {
        if ((hasUnderside ? slopeOf(face) * down : std::abs(slopeOf(face))) <= upright) {
            continue;
        }
        if (slopeOf(face) < 0) {
            std::swap(face[1], face[2]);
        }
        const auto first = static_cast<std::uint32_t>(points.size());
        for (const Vec3& corner : face) {
            points.push_back(pose.position + corner);
            points.emplace_back(points.back().x, points.back().y, topMetres);
        }
        triangles.insert(triangles.end(), {{first, first + 4, first + 2}, {first + 1, first + 3, first + 5}});
        for (std::uint32_t side = 0; side < 3; ++side) {
            const std::uint32_t from = first + 2 * side;
            const std::uint32_t to = first + 2 * ((side + 1) % 3);
            triangles.insert(triangles.end(), {{from, to, to + 1}, {from, to + 1, from + 1}});
        }
    }
    return points.empty() ? CentredMesh() : centredMesh(points, std::move(triangles));
}

std::vector<Finding> findZoneFaults(const Traffic& traffic, const Progress& progress)
{
    const ZoneCheck check(traffic);
    std::vector<std::vector<Finding>> ofZones(check.count());
    inParallelRuns(check.count(), 1, traffic.query().threads, progress, "Checking the work zones",
                   [&](std::size_t zone, std::size_t) {
                       check.addOverlaps(zone, ofZones[zone]);
                       check.addLoadsOver(zone, ofZones[zone], progress);
                   });
    std::vector<Finding> findings;
    for (std::vector<Finding>& some : ofZones) {
        std::ranges::move(some, std::back_inserter(findings));
    }
    return findings;
}

} // namespace gantry
