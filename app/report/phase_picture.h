#pragma once

#include "app/report/phases.h"
#include "app/report/report_pictures.h"

namespace gantry {

/// Chooses a date in the phase when much of its work is under way and much is already done, and a side from which that
/// work can be seen. Work that no side shows gets a cutaway. A phase with no objects gets `wholeView` at its finish.
/// With `keepView`, only the date is chosen.
ReportPicture pictureOf(const Phase& phase, ReportPictures& pictures, const Camera& wholeView, bool keepView);

} // namespace gantry
