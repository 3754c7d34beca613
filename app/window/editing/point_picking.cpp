#include "app/window/editing/point_picking.h"

#include "app/render/snapping.h"
#include "app/window/editing/transform_session.h"
#include "app/window/viewport/viewport.h"

namespace gantry {

std::optional<Vec3> pointToPlaceAt(const Viewport& viewport, const Pixel& pixel, double stepMetres, double groundMetres,
                                   const std::function<bool(ObjectId)>& accepts)
{
    const auto onTheGrid = [stepMetres](const Vec3& point) {
        return Vec3(snapped(point.x, stepMetres, 0.001), snapped(point.y, stepMetres, 0.001),
                    snapped(point.z, 0, 1e-5));
    };
    if (const auto snap = snapAt(viewport.shown(), viewport.camera(), pixel, viewport.view(), accepts)) {
        const bool isLevel = snap->kind == SnapKind::Face && std::abs(snap->normal.z) > 1 - 1e-6;
        return isLevel ? onTheGrid(snap->point) : snap->point;
    }
    constexpr double leastSlant = 0.01;
    const ViewRay ray = rayThrough(viewport.camera(), pixel, viewport.view());
    const double metres = (groundMetres - ray.origin.z) / ray.direction.z;
    if (std::abs(ray.direction.z) < leastSlant || (metres < 0 && !viewport.camera().orthographic)) {
        return std::nullopt;
    }
    return onTheGrid(ray.at(metres));
}

} // namespace gantry
