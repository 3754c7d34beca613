#pragma once

#include "core/geometry/mesh.h"

namespace gantry {

/// Keeps the points for which dot(normal, point) is less than `offset`.
struct CutPlane {
    Vec3 normal{0, 0, 1};
    double offset = 0;

    bool operator==(const CutPlane&) const = default;
};

/// What the plane keeps of the mesh, with the same parts, of which some may be empty. Wherever the cut closes on
/// itself it gets a lid, so that a solid stays solid and a pipe keeps its bore.
Mesh cutMesh(const Mesh& mesh, const CutPlane& plane);

} // namespace gantry
