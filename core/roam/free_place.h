#pragma once

#include "core/roam/hull.h"

namespace gantry {

/// `position` if the hull is clear of every solid there, and otherwise about the nearest place where it is. Up and
/// sideways are preferred to down.
Vec3 nearestFreePlace(const Hull& hull, const Vec3& position);

} // namespace gantry
