#pragma once

#include "app/exchange/models/reader/shape.h"
#include "core/project/source_model.h"

#include <glm/mat4x4.hpp>

#include <map>

namespace gantry {

/// Turns placements of one shape, by any matrix, into rigid poses. Scale, shear and mirroring are baked into a mesh,
/// which the placements that agree in them share.
class MeshPlacer {
public:
    explicit MeshPlacer(WrittenShape shape);

    /// Sets the object's mesh, materials and pose, and adds to `meshes` if it must. Throws, naming the object, if it
    /// would lie at no plausible place. The shape must have bounds.
    void place(SourceObject& object, const glm::dmat4& toWorld, std::vector<SharedMesh>& meshes);

    const WrittenShape& shape() const { return m_shape; }

    /// Of the shape's vertices. None if one is not a number.
    const std::optional<Box>& bounds() const { return m_bounds; }

private:
    struct Baked {
        glm::dmat3 stretch;
        std::size_t mesh = 0;
        Vec3 offset; ///< From the shape's stretched centre to the mesh's origin.
    };

    const Baked& bakedWith(const glm::dmat3& stretch, std::vector<SharedMesh>& meshes);

    WrittenShape m_shape;
    std::optional<Box> m_bounds;
    std::multimap<double, Baked> m_baked; ///< Ordered so that nearly equal stretches are neighbours.
};

} // namespace gantry
