#include "core/collision/pair/wrapping.h"

namespace gantry {
namespace {

/// Looking for cuts can take time in proportion to triangles times corners.
constexpr std::size_t mostTrianglesToCut = 1000;

Corners cornersOf(const Triangle& triangle, std::span<const Vec3> points)
{
    return {points[triangle[0]], points[triangle[1]], points[triangle[2]]};
}

OrientedBox boxOn(const glm::dmat3& axes, std::span<const Vec3> corners)
{
    Box local;
    for (const Vec3& corner : corners) {
        local.add(corner * axes);
    }
    // Never quite flat, so that it can be scaled, and wide enough for the corners that welding moved.
    return {axes * local.centre(), axes, local.size() * 0.5 + 1e-8};
}

double bulkOf(const OrientedBox& box)
{
    const Vec3 padded = box.half + 1e-3 * greatestOf(box.half);
    return padded.x * padded.y * padded.z;
}

/// Exporters often bake a turn into the vertices. The largest triangle usually shows the shape's own axes.
OrientedBox fittedBox(std::span<const Vec3> corners, std::span<const Triangle> triangles, std::span<const Vec3> points)
{
    OrientedBox best = boxOn(glm::dmat3(1), corners);
    Corners largest{};
    double largestSize = 0;
    for (const Triangle& triangle : triangles) {
        const Corners at = cornersOf(triangle, points);
        const Vec3 normal = areaNormal(at);
        if (glm::dot(normal, normal) > largestSize) {
            largestSize = glm::dot(normal, normal);
            largest = at;
        }
    }
    for (std::size_t side = 0; side < 3 && largestSize > 0; ++side) {
        const Vec3 edge = glm::normalize(largest[(side + 1) % 3] - largest[side]);
        const Vec3 across = glm::normalize(glm::cross(areaNormal(largest), edge));
        const OrientedBox box = boxOn({edge, across, glm::cross(edge, across)}, corners);
        if (bulkOf(box) < 0.9999 * bulkOf(best)) {
            best = box;
        }
    }
    return best;
}

void addCut(Wrapping& wrapping, const Corners& face, std::span<const Vec3> corners)
{
    const OrientedBox& box = wrapping.box;
    Vec3 normal = areaNormal(face);
    if (glm::dot(normal, normal) == 0) {
        return;
    }
    normal = glm::normalize(normal);
    if (glm::dot(normal * box.axes, box.toLocal(face[0]) - wrapping.middle) < 0) {
        normal = -normal;
    }
    const Vec3 local = normal * box.axes;
    constexpr double sameWay = 1 - 1e-9;
    if (greatestOf(glm::abs(local)) > sameWay ||
        std::ranges::any_of(wrapping.cuts, [&](const Plane& cut) { return glm::dot(cut.normal, local) > sameWay; })) {
        return;
    }
    const double allowed = glm::dot(normal, face[0]) + 1e-4 * greatestOf(box.half);
    double offset = -std::numeric_limits<double>::infinity();
    for (const Vec3& corner : corners) {
        offset = std::max(offset, glm::dot(normal, corner));
        if (offset > allowed) {
            return;
        }
    }
    wrapping.cuts.push_back({local, offset - glm::dot(normal, box.centre)});
}

} // namespace

void Wrapping::trim(ConvexPolygon& polygon, double depthMetres) const
{
    const auto cutAt = [&](const Vec3& normal, double offset) {
        if (polygon.count() + 1 < ConvexPolygon::capacity) {
            polygon.keepBelow({normal, offset + glm::dot(normal, box.centre)}, -depthMetres);
        }
    };
    for (int axis = 0; axis < 3 && !polygon.empty(); ++axis) {
        cutAt(box.axes[axis], box.half[axis]);
        cutAt(-box.axes[axis], box.half[axis]);
    }
    for (std::size_t index = 0; index < cuts.size() && !polygon.empty(); ++index) {
        cutAt(box.axes * cuts[index].normal, cuts[index].offset);
    }
}

Wrapping wrap(std::span<const Vec3> corners, std::span<const Triangle> triangles, std::span<const Vec3> points)
{
    Wrapping wrapping{.box = fittedBox(corners, triangles, points)};
    Vec3 sum(0);
    for (const Vec3& corner : corners) {
        sum += corner;
    }
    wrapping.middle = wrapping.box.toLocal(sum / static_cast<double>(corners.size()));
    if (triangles.size() <= mostTrianglesToCut) {
        for (std::size_t index = 0; index < triangles.size() && wrapping.cuts.size() < Wrapping::mostCuts; ++index) {
            addCut(wrapping, cornersOf(triangles[index], points), corners);
        }
    }
    return wrapping;
}

} // namespace gantry
