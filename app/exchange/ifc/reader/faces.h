#pragma once

#include "core/geometry/vectors.h"

#include <array>
#include <cstdint>
#include <vector>

namespace gantry {

/// One shell of triangles, in metres and in double, since a file may put survey coordinates in its vertices.
struct Faces {
    std::vector<Vec3> points;
    std::vector<std::array<std::uint32_t, 3>> triangles;
};

} // namespace gantry
