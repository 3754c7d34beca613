#pragma once

#include "core/geometry/mesh.h"

#include <string>

namespace gantry {

/// 128 bits of XXH3 over the vertices, triangles and parts, in hexadecimal. Projects store it, so it must not change.
std::string contentHash(const Mesh& mesh);

/// The same over any bytes.
std::string contentHash(std::string_view bytes);

} // namespace gantry
