#pragma once

#include "core/project/motion_records.h"

namespace gantry {

/// The same motion for objects that have been turned about the vertical. A route's angles are about the world's axes
/// and the centre of the objects' bounds, so where the load turns on its way, further keys may be needed to follow it.
/// `drift` leads from the new centre of the bounds to where the old one has gone.
std::vector<RouteKey> turnedKeys(std::span<const RouteKey> keys, const Quat& turn, const Vec3& drift);

} // namespace gantry
