#pragma once

#include "app/exchange/read_options.h"
#include "core/project/source_model.h"

#include <glm/mat4x4.hpp>

#include <map>

namespace gantry {

/// Triangles in the file's own coordinates.
struct Shape {
    std::vector<Vec3f> vertices;
    std::vector<Triangle> triangles;
    std::vector<std::uint32_t> partEnds;
    std::vector<std::size_t> materials; ///< One for each part.
};

/// From a file's unit and axes to metres with Z up.
glm::dmat4 toWorldFrom(LengthUnit unit, UpAxis up);

/// Turns placements of one shape, by any matrix, into rigid poses. Scale, shear and mirroring are baked into a mesh,
/// which the placements that agree in them share.
class MeshPlacer {
public:
    explicit MeshPlacer(Shape shape);

    /// Sets the object's mesh, materials and pose, and adds to `meshes` if it must. Throws, naming the object, if it
    /// would lie at no plausible place.
    void place(SourceObject& object, const glm::dmat4& toWorld, std::vector<SharedMesh>& meshes);

private:
    struct Baked {
        glm::dmat3 stretch;
        std::size_t mesh = 0;
        Vec3 offset; ///< From the shape's stretched centre to the mesh's origin.
    };

    const Baked& bakedWith(const glm::dmat3& stretch, std::vector<SharedMesh>& meshes);

    Shape m_shape;
    Box m_bounds;
    std::multimap<double, Baked> m_baked; ///< Ordered so that nearly equal stretches are neighbours.
};

} // namespace gantry
