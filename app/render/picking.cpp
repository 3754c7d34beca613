#include "app/render/picking.h"

#include <cmath>

namespace gantry {
namespace {

double reachFrom(const Vec3& eye, const Box& bounds)
{
    return bounds.empty() ? 1 : glm::distance(eye, bounds.centre()) + glm::length(bounds.size()) + 1;
}

/// The line of sight through the pixel, across the whole scene. An orthographic one starts behind the eye.
Segment sightThrough(const Camera& camera, const Pixel& pixel, PixelSize view, const Box& bounds)
{
    const ViewRay ray = rayThrough(camera, pixel, view);
    const double reach = reachFrom(ray.origin, bounds);
    return {ray.at(camera.orthographic ? -reach : 0), ray.at(reach)};
}

} // namespace

std::optional<SurfaceHit> hitThrough(const ShownScene& shown, const Camera& camera, const Pixel& pixel, PixelSize view,
                                     const ShownScene::Accepts& accepts)
{
    // The octree's bounds, since a load that waits to be lifted may lie outside the scene's.
    const Box& bounds =
        shown.scene().items().empty() ? shown.scene().bounds() : shown.solids().world().octree().bounds();
    const Segment sight = sightThrough(camera, pixel, view, bounds);
    return shown.nearestHit(sight.from, sight.to, accepts);
}

bool isInSight(const ShownScene& shown, const Camera& camera, const Vec3& point, double slackMetres,
               const ShownScene::Accepts& accepts)
{
    const Vec3 from =
        camera.orthographic ? point - camera.forward() * reachFrom(point, shown.scene().bounds()) : camera.eye;
    const std::optional<SurfaceHit> hit = shown.nearestHit(from, point, accepts);
    return !hit || glm::distance(hit->point, point) <= slackMetres;
}

double pixelMetresAt(const Camera& camera, const Vec3& point, PixelSize view)
{
    return metresPerPixel(camera, std::abs(glm::dot(point - camera.eye, camera.forward())), view);
}

std::array<CutPlane, 4> sidesOfSight(const Camera& camera, PixelSize view, const Pixel& low, const Pixel& high)
{
    const ViewRay topLeft = rayThrough(camera, low, view);
    const ViewRay bottomRight = rayThrough(camera, high, view);
    return {planeThrough(topLeft.origin, glm::cross(camera.up(), topLeft.direction)),
            planeThrough(topLeft.origin, glm::cross(camera.right(), topLeft.direction)),
            planeThrough(bottomRight.origin, glm::cross(bottomRight.direction, camera.up())),
            planeThrough(bottomRight.origin, glm::cross(bottomRight.direction, camera.right()))};
}

std::vector<ObjectId> objectsInRectangle(const ShownScene& shown, const Camera& camera, PixelSize view,
                                         const Pixel& from, const Pixel& to)
{
    const Pixel low = glm::min(from, to);
    const Pixel high = glm::max(glm::max(from, to), low + 1.0);
    return shown.objectsWithin(sidesOfSight(camera, view, low, high), to.x >= from.x);
}

} // namespace gantry
