#pragma once

#include "core/geometry/box.h"
#include "core/geometry/pose.h"

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace gantry {

/// Indices of the corners, anticlockwise seen from outside. Real files break that rule, and hold triangles with no
/// area.
using Triangle = std::array<std::uint32_t, 3>;

/// A shape, in metres about its own centre, so that float is precise enough wherever it stands.
struct Mesh {
    std::vector<Vec3f> vertices;
    std::vector<Triangle> triangles;

    /// Cuts the triangles into runs of one material each: part i ends before triangle partEnds[i], and the last part
    /// ends with the mesh. The materials belong to the objects, so one shape serves every colour.
    std::vector<std::uint32_t> partEnds;

    // Only for drawing, and either may be empty.
    std::vector<Vec2f> texturePoints;           ///< One for each vertex. 0,0 is the picture's bottom left corner.
    std::vector<std::uint32_t> smoothingGroups; ///< Bits for each triangle. Neighbours that share one look smooth.

    bool operator==(const Mesh&) const = default;
};

/// Meshes never change once made, so snapshots, indexes and the renderer share them.
using SharedMesh = std::shared_ptr<const Mesh>;

/// The tightest box round the mesh at that pose.
Box boundsOf(const Mesh& mesh, const Pose& pose = {});

/// True if there are triangles, every index and part is in range, and every coordinate is plausible.
bool isWellFormed(const Mesh& mesh);

struct CentredMesh {
    Mesh mesh;
    Vec3 centre; ///< Where the mesh's origin lies among the points that it was made from.
};

/// Narrows to float only after subtracting the centre. With no `partEnds`, the mesh is one part.
CentredMesh centredMesh(std::span<const Vec3> points, std::vector<Triangle> triangles,
                        std::vector<std::uint32_t> partEnds = {});

/// Closed, facing outward.
Mesh boxMesh(const Vec3& size);

} // namespace gantry
