#pragma once

#include "app/render/camera.h"
#include "app/report/finding_colours.h"
#include "core/scene/solids.h"

namespace gantry {

/// A time inside the schedule at which both objects are present: `now`, if that is one.
SiteTime timeToShow(const Finding& finding, const Period& schedule, SiteTime now);

/// Looks at the spot from close by, from a side that shows both objects and on which neither hides it. Of equally good
/// sides it takes the nearest to `from`. Other objects play no part, since they are ghosted.
Camera cameraToShow(const Finding& finding, const Scene& scene, const Solids& solids, const Camera& from);

/// A broken dependency has none.
bool hasPlace(const Finding& finding);

/// All that moves with either object takes its colour, so that a load or a crane is seen whole.
std::map<ObjectId, Colour> coloursFor(const Project& project, const Finding& finding);

} // namespace gantry
