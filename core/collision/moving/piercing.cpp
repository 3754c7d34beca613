#include "core/collision/moving/piercing.h"

#include "core/collision/pair/tree_search.h"
#include "core/collision/pair/triangle_pair.h"

#include <numbers>

namespace gantry {
namespace {

bool liesOn(const Corners& triangle, const Vec3& point)
{
    return nearestPoints({point, point, point}, triangle, contactMetres).squaredDistance <=
           contactMetres * contactMetres;
}

bool liesOn(const MeshBvh& mesh, const Vec3& point)
{
    return searchBounds(mesh, Box{point, point}.grown(2 * contactMetres),
                        [&](TriangleRef triangle) { return liesOn(triangle.cornersIn(mesh), point); });
}

/// Tries the corners of an octagon round the disc, in the face's plane.
bool coversDisc(const MeshBvh& mesh, const Corners& face, const Vec3& normal, const Vec3& centre, double radius)
{
    constexpr double eighth = std::numbers::pi / 4;
    const Vec3 spoke = glm::normalize(face[1] - face[0]) * ((radius + 2 * contactMetres) / std::cos(eighth / 2));
    for (int corner = 0; corner < 8; ++corner) {
        if (!liesOn(mesh, centre + glm::angleAxis(corner * eighth, normal) * spoke)) {
            return false;
        }
    }
    return true;
}

/// All is in the host's frame.
std::optional<Vec3> piercingOf(const MeshBvh& host, const Corners& face, const Corners& guest, double levelMetres)
{
    if (!isWiderThan(face, contactMetres)) {
        return std::nullopt;
    }
    const Vec3 normal = glm::normalize(areaNormal(face));
    for (std::size_t from = 0; from < 3; ++from) {
        const std::size_t to = (from + 1) % 3;
        const double start = glm::dot(normal, guest[from] - face[0]);
        const double end = glm::dot(normal, guest[to] - face[0]);
        if (std::min(start, end) < -levelMetres && std::max(start, end) > levelMetres) {
            // A shift along the normal slides the crossing along the face, and far if the edge is nearly flat on it.
            const auto crossingAt = [&](double height) {
                return glm::mix(guest[from], guest[to], (start - height) / (start - end)) - normal * height;
            };
            const Vec3 point = crossingAt(0);
            const auto staysCrossed = [&](double height) {
                return coversDisc(host, face, normal, crossingAt(height), levelMetres);
            };
            if (liesOn(face, point) && isWiderThan(guest, contactMetres) &&
                std::ranges::all_of(std::array{0.0, levelMetres, -levelMetres}, staysCrossed)) {
                return point;
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Vec3> findPiercing(const PlacedSolid& a, const PlacedSolid& b, double levelMetres)
{
    const MeshBvh& meshA = a.solid.mesh();
    const MeshBvh& meshB = b.solid.mesh();
    const FrameChange aToB = FrameChange::between(a.pose, b.pose);
    if (faceGap(aToB(OrientedBox::of(meshA.bounds())), OrientedBox::of(meshB.bounds())) >= -levelMetres) {
        return std::nullopt;
    }
    const FrameChange bToA = aToB.reversed();
    std::optional<Vec3> found;
    const double limit = pairSearchRounding(meshA, meshB);
    searchPairs(meshA, meshB, aToB, limit, [&](TriangleRef ofA, TriangleRef ofB) {
        const Corners first = ofA.cornersIn(meshA);
        const Corners second = ofB.cornersIn(meshB);
        if (const std::optional<Vec3> inB = piercingOf(meshB, second, aToB(first), levelMetres)) {
            found = b.pose.toWorld(*inB);
        } else if (const std::optional<Vec3> inA = piercingOf(meshA, first, bToA(second), levelMetres)) {
            found = a.pose.toWorld(*inA);
        }
        return found.has_value();
    });
    return found;
}

} // namespace gantry
