#pragma once

#include "app/report/report_pictures.h"

namespace gantry {

/// From close by, with the two objects in their colours and all else ghosted. Where one is sunk into the other, the
/// larger is see-through. `on` is the one date that was checked, if there is one. `way` is a walk that the
/// finding is about. None if there is nothing to see.
std::optional<ReportPicture> pictureOf(const Finding& finding, std::optional<SiteTime> on, ReportPictures& pictures,
                                       std::vector<Vec3> way = {});

} // namespace gantry
