#include "core/project/object_scaling.h"

#include "core/base/error.h"
#include "core/project/mesh_hash.h"

#include <glm/gtc/type_ptr.hpp>

#include <cmath>

namespace gantry {
namespace {

constexpr std::size_t matrixEntries = 9;
constexpr double greatestScaling = 1e6;

/// Rounded, so that a quarter turn's errors do not tell equal scalings apart.
std::vector<double> entriesOf(const glm::dmat3& matrix)
{
    std::vector<double> entries(glm::value_ptr(matrix), glm::value_ptr(matrix) + matrixEntries);
    for (double& entry : entries) {
        entry = std::round(entry * 1e12) / 1e12 + 0.0;
    }
    return entries;
}

[[noreturn]] void refuseSize(const Object& object)
{
    throw Error({.place = "object '" + object.name + "'", .cause = "scaling would make it too large or too small"});
}

} // namespace

glm::dmat3 scalingOf(const Object& object)
{
    return object.scaling.size() == matrixEntries ? glm::make_mat3(object.scaling.data()) : glm::dmat3(1);
}

Mesh scaledMesh(Mesh mesh, const glm::dmat3& matrix)
{
    for (Vec3f& vertex : mesh.vertices) {
        vertex = Vec3f(matrix * Vec3(vertex));
    }
    return mesh;
}

void MeshScaler::scale(Object& object, const glm::dmat3& matrix)
{
    const glm::dmat3 whole = matrix * scalingOf(object);
    for (int axis = 0; axis < 3; ++axis) {
        if (const double factor = glm::length(whole[axis]); factor > greatestScaling || factor < 1 / greatestScaling) {
            refuseSize(object);
        }
    }
    if (object.sourceMeshHash.empty()) {
        object.sourceMeshHash = m_draft.at(object.mesh).hash;
    }
    object.mesh = scaled(object, object.mesh, matrix);
    object.scaling = entriesOf(whole);
    if (object.scaling == entriesOf(glm::dmat3(1))) {
        object.scaling.clear();
        object.sourceMeshHash.clear();
    }
}

void MeshScaler::scaleAgain(Object& object, MeshId imported)
{
    if (const std::string hash = m_draft.at(imported).hash; hash != object.sourceMeshHash) {
        object.sourceMeshHash = hash;
        object.mesh = scaled(object, imported, scalingOf(object));
    }
}

MeshId MeshScaler::scaled(const Object& object, MeshId mesh, const glm::dmat3& matrix)
{
    if (m_byHash.empty()) {
        for (const MeshRecord& record : m_draft.table<MeshRecord>()) {
            m_byHash.emplace(record.hash, record.id);
        }
    }
    const std::vector<double> entries = entriesOf(matrix);
    MeshId& made = m_made[{mesh, entries}];
    if (!made) {
        const auto result =
            std::make_shared<const Mesh>(scaledMesh(*m_draft.at(mesh).mesh, glm::make_mat3(entries.data())));
        if (!isWellFormed(*result)) {
            refuseSize(object);
        }
        const std::string hash = contentHash(*result);
        MeshId& same = m_byHash[hash];
        made = same = same ? same : m_draft.put(MeshRecord{.hash = hash, .mesh = result});
    }
    return made;
}

} // namespace gantry
