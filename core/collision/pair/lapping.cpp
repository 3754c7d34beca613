#include "core/collision/pair/lapping.h"

#include "core/collision/pair/rays.h"
#include "core/collision/pair/triangle_pair.h"

namespace gantry {
namespace {

/// The part of the triangle that is straight above or below the face.
ConvexPolygon partOver(const Corners& triangle, const Corners& face, const Vec3& normal)
{
    ConvexPolygon part(triangle);
    for (std::size_t side = 0; side < 3 && !part.empty(); ++side) {
        const Vec3 outward = glm::cross(face[(side + 1) % 3] - face[side], normal);
        part.keepBelow({outward, glm::dot(outward, face[side])}, 0);
    }
    return part;
}

bool isBroaderThan(const ConvexPolygon& polygon, const Vec3& normal, double metres)
{
    const std::span<const Vec3> corners = polygon.corners();
    bool hasSides = false;
    for (std::size_t to = 0, from = corners.size() - 1; to < corners.size(); from = to++) {
        const Vec3 across = glm::cross(corners[to] - corners[from], normal);
        const double length = glm::length(across);
        const auto isFar = [&](const Vec3& at) {
            return std::abs(glm::dot(across, at - corners[to])) > metres * length;
        };
        if (length > 1e-9) {
            hasSides = true;
            if (std::ranges::none_of(corners, isFar)) {
                return false;
            }
        }
    }
    return hasSides;
}

double distanceToNextFace(const MeshBvh& mesh, const Vec3& from, const Vec3& direction, double beyondMetres)
{
    double nearest = std::numeric_limits<double>::infinity();
    SkewRay{from, direction}.forEachCrossing(mesh, [&](TriangleRef, int, double distance) {
        nearest = distance > beyondMetres ? std::min(nearest, distance) : nearest;
    });
    return nearest;
}

} // namespace

std::optional<Lap> findLap(const Shells& a, const Shells& b, const FrameChange& aToB, double levelMetres,
                           double touchMetres)
{
    // A wall over two levels thick has a middle to sink into. The rest allows for walls that vary.
    if (std::max(a.thinnestMetres(), b.thinnestMetres()) > 4 * levelMetres) {
        return std::nullopt;
    }
    const FrameChange bToA = aToB.reversed();
    std::optional<Lap> lap;
    const auto sharesWall = [&](const Vec3& from, const Vec3& direction) {
        const double inB = distanceToNextFace(b.mesh(), from, direction, 2 * touchMetres);
        const double inA = distanceToNextFace(a.mesh(), bToA(from), bToA.turn * direction, 2 * touchMetres);
        const Vec3 middle = from + direction * (inB / 2);
        if (std::abs(inA - inB) <= touchMetres && b.contains(middle) && a.contains(bToA(middle))) {
            lap = {middle, inB};
        }
        return lap.has_value();
    };
    const double limit = touchMetres + pairSearchRounding(a.mesh(), b.mesh());
    searchPairs(a.mesh(), b.mesh(), aToB, limit, [&](TriangleRef ofA, TriangleRef ofB) {
        const Corners face = ofB.cornersIn(b.mesh());
        if (!isWiderThan(face, levelMetres)) {
            return false;
        }
        const Vec3 normal = glm::normalize(areaNormal(face));
        const ConvexPolygon patch = partOver(aToB(ofA.cornersIn(a.mesh())), face, normal);
        const auto isOnFace = [&](const Vec3& at) { return std::abs(glm::dot(normal, at - face[0])) <= touchMetres; };
        return std::ranges::all_of(patch.corners(), isOnFace) && isBroaderThan(patch, normal, levelMetres) &&
               (sharesWall(patch.middle(), -normal) || sharesWall(patch.middle(), normal));
    });
    return lap;
}

} // namespace gantry
