#pragma once

#include "core/collision/pair/solid.h"

#include <optional>

namespace gantry {

/// Where an edge of one mesh sticks through a flat face of the other, by more than `levelMetres` on both sides, and
/// farther than that from the face's rim. The face may be cut into any number of triangles, so this finds a slender
/// thing that passes between them. The point is in the world.
std::optional<Vec3> findPiercing(const PlacedSolid& a, const PlacedSolid& b, double levelMetres);

} // namespace gantry
