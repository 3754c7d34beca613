#pragma once

#include "core/geometry/mesh.h"

namespace gantry {

/// From one vertex to another, with the solid on the left, if the mesh that was cut faces outward.
using RimSide = std::array<std::uint32_t, 2>;

/// Triangles that fill the loops which the sides form, and face along `normal`. Loops may nest and cross; sides that
/// close no loop are left out. Adds a vertex wherever loops cross.
std::vector<Triangle> lidOver(std::span<const RimSide> sides, const Vec3& normal, std::vector<Vec3f>& vertices);

} // namespace gantry
