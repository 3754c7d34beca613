#pragma once

#include "app/render/camera.h"

namespace gantry {

/// Part of the way along a flight, which draws back in the middle of a long one. `share` runs from 0 to 1.
Camera cameraBetween(const Camera& from, const Camera& to, double share);

} // namespace gantry
