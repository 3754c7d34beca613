#pragma once

#include "core/project/project.h"

#include <glm/mat3x3.hpp>

#include <map>
#include <unordered_map>

namespace gantry {

/// What made the object's mesh of the imported one, in its own frame. The identity if it has not been scaled.
glm::dmat3 scalingOf(const Object& object);

Mesh scaledMesh(Mesh mesh, const glm::dmat3& matrix);

/// Gives objects scaled meshes. Those that shared a mesh and are scaled alike share the new one. The caller puts each
/// object, and discards the meshes that are left unused.
class MeshScaler {
public:
    explicit MeshScaler(Project& draft) : m_draft(draft) {}

    /// On top of any earlier scaling. `matrix` is in the object's frame. Throws if the result is absurd.
    void scale(Object& object, const glm::dmat3& matrix);

    /// For a scaled object whose file now gives it `imported`.
    void scaleAgain(Object& object, MeshId imported);

private:
    MeshId scaled(const Object& object, MeshId mesh, const glm::dmat3& matrix);

    Project& m_draft;
    std::unordered_map<std::string, MeshId> m_byHash; ///< Filled when first needed.
    std::map<std::pair<MeshId, std::vector<double>>, MeshId> m_made;
};

} // namespace gantry
