#pragma once

#include "app/report/phases.h"
#include "app/report/report.h"
#include "core/scene/scene.h"

namespace gantry {

/// Chooses a date in the phase when much of its work is under way and much is already done, and a view of that work.
/// A phase that has no objects gets the whole plant at its finish. `wholeView` gives the direction to look in.
ReportPicture pictureOf(const Phase& phase, const Scene& scene, const Camera& wholeView);

} // namespace gantry
