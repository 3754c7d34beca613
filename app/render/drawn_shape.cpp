#include "app/render/drawn_shape.h"

#include "app/render/shaded_mesh.h"

#include <meshoptimizer.h>

namespace gantry {
namespace {

constexpr std::size_t fewestTrianglesToSimplify = 48;

/// Each level may stray this many times as far as the last, from a thousandth of the mesh's size to a sixteenth.
constexpr float errorStep = 4;
constexpr float finestError = 1.0F / 1024;
constexpr int levelsTried = 4;

/// For each point, a bit for each smooth surface that it lies on. Surfaces far apart share bits, to no harm.
std::vector<std::uint32_t> surfacesAtPoints(const DrawnShape& shape, const ShadedMesh& shaded)
{
    std::vector<std::uint32_t> bits(shape.points.size());
    for (std::size_t triangle = 0; triangle < shape.triangles.size(); ++triangle) {
        for (const std::uint32_t point : shape.triangles[triangle]) {
            bits[point] |= 1U << (shaded.surfaces[triangle] % 32);
        }
    }
    return bits;
}

struct Simplified {
    Mesh mesh;
    float error = 0; ///< As a share of the mesh's size.
};

Simplified simplified(const DrawnShape& shape, float allowedError)
{
    Simplified result{{.vertices = shape.points, .triangles = shape.triangles}};
    std::uint32_t kept = 0;
    for (std::uint32_t part = 0; part < shape.partEnds.size(); ++part) {
        if (const std::size_t count = shape.partEnds[part] - shape.partStart(part); count > 0) {
            float error = 0;
            kept += static_cast<std::uint32_t>(
                meshopt_simplify(result.mesh.triangles[kept].data(), shape.triangles[shape.partStart(part)].data(),
                                 3 * count, &shape.points[0].x, shape.points.size(), sizeof(Vec3f), 0, allowedError,
                                 shape.partEnds.size() > 1 ? meshopt_SimplifyLockBorder : 0, &error) /
                3);
            result.error = std::max(result.error, error);
        }
        result.mesh.partEnds.push_back(kept);
    }
    result.mesh.triangles.resize(kept);
    return result;
}

} // namespace

DrawnShape drawnShapeOf(const ShadedMesh& shaded)
{
    DrawnShape shape{.closed = shaded.closed};
    for (const std::uint32_t end : shaded.partEnds) {
        shape.partEnds.push_back(end / 3);
    }
    if (shaded.vertices.empty()) {
        return shape;
    }
    std::vector<std::uint32_t> pointOf(shaded.vertices.size());
    const meshopt_Stream places{&shaded.vertices[0].position, sizeof(Vec3f), sizeof(ShadedVertex)};
    shape.points.resize(meshopt_generateVertexRemapMulti(pointOf.data(), shaded.indices.data(), shaded.indices.size(),
                                                         shaded.vertices.size(), &places, 1));
    shape.triangles.resize(shaded.indices.size() / 3);
    shape.looks.resize(shape.triangles.size());
    shape.texturePoints.resize(shaded.texturePoints.empty() ? 0 : shape.triangles.size());
    for (std::size_t corner = 0; corner < shaded.indices.size(); ++corner) {
        const std::uint32_t index = shaded.indices[corner];
        const ShadedVertex& vertex = shaded.vertices[index];
        shape.points[pointOf[index]] = vertex.position;
        shape.triangles[corner / 3][corner % 3] = pointOf[index];
        shape.looks[corner / 3][corner % 3] = {vertex.normal, vertex.offEdges};
        if (!shape.texturePoints.empty()) {
            shape.texturePoints[corner / 3][corner % 3] = shaded.texturePoints[index];
        }
    }
    return shape;
}

std::vector<DrawnShape> coarserShapes(const Mesh& mesh)
{
    std::vector<DrawnShape> levels;
    if (mesh.triangles.size() < fewestTrianglesToSimplify || !mesh.texturePoints.empty()) {
        return levels;
    }
    const ShadedMesh shaded = shadedMesh(mesh);
    const DrawnShape whole = drawnShapeOf(shaded);
    if (whole.points.empty()) {
        return levels;
    }
    const std::vector<std::uint32_t> surfaces = surfacesAtPoints(whole, shaded);
    const float sizeMetres = meshopt_simplifyScale(&whole.points[0].x, whole.points.size(), sizeof(Vec3f));
    std::size_t triangles = whole.triangles.size();
    float error = 0;
    float allowedError = finestError;
    for (int level = 0; level < levelsTried; ++level, allowedError *= errorStep) {
        Simplified next = simplified(whole, allowedError);
        if (next.mesh.triangles.empty() || 3 * next.mesh.triangles.size() > 2 * triangles) {
            continue;
        }
        // A pipe that is down to six sides is still shaded as round.
        for (const auto& [a, b, c] : next.mesh.triangles) {
            // A triangle that has come to span two surfaces, as the two sides of a thin wall, blends into either.
            const std::uint32_t shared = surfaces[a] & surfaces[b] & surfaces[c];
            next.mesh.smoothingGroups.push_back(shared != 0 ? shared : ~0U);
        }
        triangles = next.mesh.triangles.size();
        levels.push_back(drawnShapeOf(shadedMesh(next.mesh)));
        error = std::max(error, next.error);
        levels.back().errorMetres = error * sizeMetres;
    }
    return levels;
}

} // namespace gantry
