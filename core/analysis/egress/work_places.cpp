#include "core/analysis/egress/work_places.h"

namespace gantry {
namespace {

/// A zone may be drawn sunk into its floor by this much.
constexpr double sunkMetres = 1;

/// The middle, then two rings round it, as far as they are under or in the zone's own shape.
std::vector<StandingPlace> standsIn(const Body& zone, const SceneItem& item)
{
    const Pose& pose = item.object->pose;
    const Box local = boundsOf(*item.mesh);
    const Box bounds = boundsOf(*item.mesh, pose);
    const CollisionWorld alone({Body{zone.shape, pose, bounds}});
    std::vector<StandingPlace> stands;
    const auto add = [&](const Vec3& shares) {
        const Vec3 point = pose.toWorld(local.centre() + shares * local.size() / 2.0);
        if (const auto foot =
                alone.nearestHit({{point.x, point.y, bounds.min.z - 1}, {point.x, point.y, bounds.max.z + 1}})) {
            stands.push_back({{point.x, point.y, foot->point.z}, std::min(sunkMetres, bounds.max.z - foot->point.z)});
        }
    };
    add(Vec3(0));
    for (const double share : {0.5, 0.95}) {
        for (int eighth = 0; eighth < 8; ++eighth) {
            add(turnAboutZ(eighth * std::numbers::pi / 4) * Vec3(share, 0, 0));
        }
    }
    return stands;
}

} // namespace

Period timeInUse(const Project& project, const EgressPoint& point)
{
    return point.task ? project.at(point.task).period() : Period{SiteTime::min(), endOfTime};
}

std::vector<WorkPlace> workPlacesOf(const Scene& scene, const Solids& solids)
{
    std::vector<WorkPlace> places;
    for (const EgressPoint& point : scene.project().table<EgressPoint>()) {
        if (point.kind == EgressPointKind::Work) {
            places.push_back({{.name = point.name, .point = point.id, .task = point.task},
                              timeInUse(scene.project(), point),
                              point.limitMetres,
                              {{point.point}}});
        }
    }
    for (std::size_t item = 0; item < scene.items().size(); ++item) {
        const SceneItem& zone = scene.items()[item];
        if (zone.role != ObjectRole::Zone) {
            continue;
        }
        for (const Work& work : scene.work(item)) {
            places.push_back({.result = {.name = zone.object->name, .zone = zone.object->id, .task = work.task},
                              .inUse = work.period,
                              .stands = standsIn(solids.world().bodies()[item], zone)});
        }
    }
    return places;
}

} // namespace gantry
