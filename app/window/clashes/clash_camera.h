#pragma once

#include "app/render/camera.h"
#include "core/scene/solids.h"

namespace gantry {

/// A time inside the schedule at which both objects are present: `now`, if that is one.
SiteTime timeToShow(const Finding& finding, const Period& schedule, SiteTime now);

/// Looks at the spot from close by, from a side that shows both objects and on which neither hides it. Of equally good
/// sides it takes the nearest to `from`. Other objects play no part, since they are ghosted.
Camera cameraToShow(const Finding& finding, const Scene& scene, const Solids& solids, const Camera& from);

/// Part of the way along a flight, which draws back in the middle of a long one. `share` runs from 0 to 1.
Camera cameraBetween(const Camera& from, const Camera& to, double share);

} // namespace gantry
