#include "core/geometry/mesh.h"

#include <algorithm>
#include <utility>

namespace gantry {

Box boundsOf(const Mesh& mesh, const Pose& pose)
{
    const glm::dmat3 turn = glm::mat3_cast(pose.rotation);
    Box box;
    for (const Vec3f& vertex : mesh.vertices) {
        box.add(turn * Vec3(vertex));
    }
    return {box.min + pose.position, box.max + pose.position};
}

bool isWellFormed(const Mesh& mesh)
{
    const auto inRange = [&](const Triangle& triangle) { return std::ranges::max(triangle) < mesh.vertices.size(); };
    return !mesh.triangles.empty() && !mesh.partEnds.empty() && mesh.partEnds.back() == mesh.triangles.size() &&
           (mesh.texturePoints.empty() || mesh.texturePoints.size() == mesh.vertices.size()) &&
           (mesh.smoothingGroups.empty() || mesh.smoothingGroups.size() == mesh.triangles.size()) &&
           std::ranges::is_sorted(mesh.partEnds) && std::ranges::all_of(mesh.triangles, inRange) &&
           std::ranges::all_of(mesh.vertices, [](const Vec3f& vertex) { return isPlausible(vertex); });
}

CentredMesh centredMesh(std::span<const Vec3> points, std::vector<Triangle> triangles,
                        std::vector<std::uint32_t> partEnds)
{
    Box box;
    for (const Vec3& point : points) {
        box.add(point);
    }
    if (partEnds.empty()) {
        partEnds.push_back(static_cast<std::uint32_t>(triangles.size()));
    }
    CentredMesh result{.mesh = {.triangles = std::move(triangles), .partEnds = std::move(partEnds)},
                       .centre = box.empty() ? Vec3(0) : box.centre()};
    result.mesh.vertices.reserve(points.size());
    for (const Vec3& point : points) {
        result.mesh.vertices.emplace_back(point - result.centre);
    }
    return result;
}

Mesh boxMesh(const Vec3& size)
{
    Mesh mesh;
    for (unsigned corner = 0; corner < 8; ++corner) {
        mesh.vertices.emplace_back((Vec3(corner & 1U, (corner >> 1U) & 1U, corner >> 2U) - 0.5) * size);
    }
    mesh.triangles = {{0, 2, 3}, {0, 3, 1}, {4, 5, 7}, {4, 7, 6}, {0, 1, 5}, {0, 5, 4},
                      {2, 6, 7}, {2, 7, 3}, {0, 4, 6}, {0, 6, 2}, {1, 3, 7}, {1, 7, 5}};
    mesh.partEnds = {12};
    return mesh;
}

} // namespace gantry
