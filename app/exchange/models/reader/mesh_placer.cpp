#include "app/exchange/models/reader/mesh_placer.h"

#include "app/exchange/text_decoder.h"
#include "core/base/error.h"

#include <glm/matrix.hpp>

#include <cmath>

namespace gantry {
namespace {

/// Files hold matrices as float, so equal scales differ by about this share once they have been multiplied out.
constexpr double matrixNoise = 2e-6;

bool nearlyEqual(const glm::dmat3& a, const glm::dmat3& b)
{
    const auto same = [&](int axis) { return glm::distance(a[axis], b[axis]) <= matrixNoise * glm::length(a[axis]); };
    return same(0) && same(1) && same(2);
}

/// The rotation of a QR decomposition, by Gram-Schmidt. What remains does not change when the object is turned.
glm::dmat3 rotationOf(const glm::dmat3& linear)
{
    const Vec3 normal = glm::cross(linear[0], linear[1]);
    if (glm::length(normal) <= 1e-9 * glm::length(linear[0]) * glm::length(linear[1])) {
        return glm::dmat3(1);
    }
    const Vec3 x = glm::normalize(linear[0]);
    const Vec3 z = glm::normalize(normal);
    const glm::dmat3 rotation(x, glm::cross(z, x), z);
    return nearlyEqual(rotation, glm::dmat3(1)) ? glm::dmat3(1) : rotation;
}

bool liesPlausibly(const Box& box, const glm::dmat4& toWorld)
{
    for (int corner = 0; corner < 8; ++corner) {
        if (!isPlausible(toWorld * glm::dvec4(box.corner(corner), 1))) {
            return false;
        }
    }
    return true;
}

} // namespace

MeshPlacer::MeshPlacer(WrittenShape shape) : m_shape(std::move(shape))
{
    Box bounds;
    for (const Vec3f& vertex : m_shape.vertices) {
        if (!isFinite(Vec3(vertex))) {
            return;
        }
        bounds.add(Vec3(vertex));
    }
    m_bounds = bounds;
}

void MeshPlacer::place(SourceObject& object, const glm::dmat4& toWorld, std::vector<SharedMesh>& meshes)
{
    if (!liesPlausibly({m_bounds->min + m_shape.origin, m_bounds->max + m_shape.origin}, toWorld)) {
        throw Error(
            {.place = "object " + quotedValue(object.name),
             .cause = "its position is more than 100,000 km from the origin; check --unit, or export the model again"});
    }
    const glm::dmat3 linear(toWorld);
    const glm::dmat3 rotation = rotationOf(linear);
    const glm::dmat3 stretch = glm::transpose(rotation) * linear;
    const Baked& baked = bakedWith(nearlyEqual(stretch, glm::dmat3(1)) ? glm::dmat3(1) : stretch, meshes);
    object.mesh = baked.mesh;
    object.materials = m_shape.materials;
    object.pose = {.position =
                       Vec3(toWorld * glm::dvec4(m_shape.origin + m_bounds->centre(), 1)) + rotation * baked.offset,
                   .rotation = glm::normalize(glm::quat_cast(rotation))};
}

const MeshPlacer::Baked& MeshPlacer::bakedWith(const glm::dmat3& stretch, std::vector<SharedMesh>& meshes)
{
    // Unequal weights, so that swapping two scales gives another key.
    const Vec3 weights(1, 0.7548776662, 0.5698402910);
    const double key = glm::dot(weights, stretch * weights);
    const double reach =
        2 * matrixNoise * (glm::length(stretch[0]) + glm::length(stretch[1]) + glm::length(stretch[2]));
    for (auto near = m_baked.lower_bound(key - reach); near != m_baked.end() && near->first <= key + reach; ++near) {
        if (nearlyEqual(stretch, near->second.stretch)) {
            return near->second;
        }
    }

    std::vector<Vec3> points;
    points.reserve(m_shape.vertices.size());
    for (const Vec3f& vertex : m_shape.vertices) {
        points.push_back(stretch * (Vec3(vertex) - m_bounds->centre()));
    }
    CentredMesh centred = centredMesh(points, m_shape.triangles, m_shape.partEnds);
    centred.mesh.texturePoints = m_shape.texturePoints;
    centred.mesh.smoothingGroups = m_shape.smoothingGroups;
    if (glm::determinant(stretch) < 0) {
        for (Triangle& triangle : centred.mesh.triangles) {
            std::swap(triangle[1], triangle[2]);
        }
    }
    meshes.push_back(std::make_shared<const Mesh>(std::move(centred.mesh)));
    return m_baked.emplace(key, Baked{stretch, meshes.size() - 1, centred.centre})->second;
}

} // namespace gantry
