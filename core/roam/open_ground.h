#pragma once

#include "core/roam/walker_settings.h"
#include "core/scene/solids.h"

namespace gantry {

/// A ledge narrower than this, such as a footing that sticks out of a wall, is under the open ground.
inline constexpr double narrowestFloorMetres = 1;

/// Whether nothing that is present lies anywhere under the waist of a body of that height.
bool hasNothingBeneath(const Solids& solids, const Vec3& feet, double heightMetres);

/// Whether open ground at the height of these feet would bear them: the model ends there, and no stair leads down
/// through it.
bool isOffModel(const Solids& solids, const Vec3& feet, const WalkerSettings& body);

} // namespace gantry
