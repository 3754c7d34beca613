#include "app/exchange/ifc/reader/path_sweep.h"

#include "app/exchange/ifc/reader/curves.h"

#include <algorithm>

namespace gantry {
namespace {

/// Where the profile's X axis points, before it is made square to the path.
Vec3 referenceAlong(const StepEntity& item, const Vec3& tangent)
{
    const StepEntity reference = item[5].entity();
    if (reference.type() == "IFCDIRECTION") {
        return directionOf(item[5]);
    }
    if (reference.type() == "IFCPLANE") {
        return {axesOf(reference[0], 1)[2]};
    }
    if (reference.type() != "IFCSURFACEOFLINEAREXTRUSION") {
        reference.fail("is a kind of surface along which sweeps are not supported");
    }
    return glm::cross(tangent, glm::dmat3(axesOf(reference[1], 1)) * directionOf(reference[2]));
}

} // namespace

Faces sweptAlongPath(const Faces& prism, const StepEntity& item, const IfcUnits& units)
{
    std::vector<Vec3> path = pointsAlong(item[2].entity(), units);
    path.erase(std::unique(path.begin(), path.end()), path.end());
    if (path.size() < 2) {
        item.fail("has a path with no length");
    }

    // Each point of the path gets a ring of all the prism's points, so those above and below one another coincide.
    Faces swept;
    for (std::size_t at = 0; at < path.size(); ++at) {
        const std::size_t leg = std::max<std::size_t>(at, 1);
        const Vec3 along = glm::normalize(path[leg] - path[leg - 1]);
        const Vec3 mitre = along + (at + 1 < path.size() ? glm::normalize(path[at + 1] - path[at]) : along);
        const Vec3 y = glm::normalize(glm::cross(along, referenceAlong(item, along)));
        const Vec3 x = glm::cross(y, along);
        for (const Vec3& point : prism.points) {
            const Vec3 offset = x * point.x + y * point.y;
            swept.points.push_back(path[at] * units.metres + offset -
                                   along * (glm::dot(offset, mitre) / glm::dot(along, mitre)));
        }
    }
    const auto ring = static_cast<std::uint32_t>(prism.points.size());
    const auto lastLeg = static_cast<std::uint32_t>(path.size() - 2);
    const auto isUpper = [&](std::uint32_t corner) { return prism.points[corner].z > 0.5; };
    for (const auto& triangle : prism.triangles) {
        const auto upperCorners = std::ranges::count_if(triangle, isUpper);
        for (std::uint32_t leg = upperCorners == 3 ? lastLeg : 0; leg <= (upperCorners == 0 ? 0 : lastLeg); ++leg) {
            std::ranges::transform(triangle, swept.triangles.emplace_back().begin(), [&](std::uint32_t corner) {
                return corner + ring * (leg + (isUpper(corner) ? 1 : 0));
            });
        }
    }
    weld(swept);
    return swept;
}

} // namespace gantry
