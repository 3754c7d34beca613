#include "tests/core/collision/test_worlds.h"

namespace gantry {
namespace {

Mesh looseTriangles(Dice& dice, std::uint32_t count)
{
    Mesh mesh{.partEnds = {count}};
    for (std::uint32_t index = 0; index < count; ++index) {
        const Vec3 corner = dice.within(2);
        const double size = index % 16 == 0 ? 2 : 0.4;
        mesh.vertices.emplace_back(corner);
        mesh.vertices.emplace_back(corner + dice.within(size));
        mesh.vertices.emplace_back(corner + dice.within(size));
        const std::uint32_t first = 3 * index;
        mesh.triangles.push_back({first, index % 23 == 22 ? first : first + 1, index % 7 == 6 ? first : first + 2});
    }
    return mesh;
}

} // namespace

Corners PlacedMesh::corners(std::size_t triangle) const
{
    const Triangle& at = mesh.triangles[triangle];
    return {Vec3(mesh.vertices[at[0]]), Vec3(mesh.vertices[at[1]]), Vec3(mesh.vertices[at[2]])};
}

PlacedMesh placedBox(const Box& box)
{
    return {boxMesh(box.size()), {box.centre()}};
}

CollisionWorld worldOf(const std::vector<PlacedMesh>& meshes)
{
    std::vector<Body> bodies;
    bodies.reserve(meshes.size());
    for (const auto& [mesh, pose] : meshes) {
        bodies.push_back({std::make_shared<MeshBvh>(mesh), pose, boundsOf(mesh, pose)});
    }
    return CollisionWorld(std::move(bodies));
}

Mesh lumpyBall(Dice& dice, double radius, std::uint32_t rings)
{
    const std::uint32_t around = 2 * rings;
    Mesh mesh;
    for (std::uint32_t ring = 0; ring < rings; ++ring) {
        const double down = glm::pi<double>() * (ring + 1) / (rings + 1);
        for (std::uint32_t place = 0; place < around; ++place) {
            const Quat turn = turnAboutZ(glm::two_pi<double>() * place / around);
            mesh.vertices.emplace_back(turn * Vec3(std::sin(down), 0, std::cos(down)) * radius *
                                       dice.between(0.95, 1.05));
        }
    }
    const std::uint32_t top = rings * around;
    mesh.vertices.emplace_back(0, 0, radius);
    mesh.vertices.emplace_back(0, 0, -radius);
    for (std::uint32_t place = 0; place < around; ++place) {
        const std::uint32_t next = (place + 1) % around;
        mesh.triangles.push_back({top, place, next});
        mesh.triangles.push_back({top + 1, top - around + next, top - around + place});
        for (std::uint32_t row = 0; row + around < top; row += around) {
            mesh.triangles.push_back({row + place, row + around + place, row + around + next});
            mesh.triangles.push_back({row + place, row + around + next, row + next});
        }
    }
    mesh.partEnds = {static_cast<std::uint32_t>(mesh.triangles.size())};
    return mesh;
}

std::vector<PlacedMesh> clutter(Dice& dice, std::size_t count, const Vec3& centre)
{
    std::vector<PlacedMesh> meshes;
    for (std::size_t index = 0; index < count; ++index) {
        const Pose pose{centre + dice.within(8), index % 4 == 0 ? Pose().rotation : dice.rotation()};
        const auto size = static_cast<std::uint32_t>(dice.below(8));
        if (index % 3 == 0) {
            meshes.push_back({boxMesh(dice.pointIn({Vec3(0.05), Vec3(3)})), pose});
        } else if (index % 3 == 1) {
            meshes.push_back({lumpyBall(dice, dice.between(0.2, 1.5), size + 3), pose});
        } else {
            meshes.push_back({looseTriangles(dice, 1 + 3 * size * size), pose});
        }
    }
    return meshes;
}

} // namespace gantry
