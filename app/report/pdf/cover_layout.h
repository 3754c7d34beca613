#pragma once

#include "app/report/pdf/page_flow.h"
#include "app/report/report_pictures.h"

namespace gantry {

/// The title, the picture, the figures, the title block and the contents. To the flow, it is the first section.
void addCover(PageFlow& flow, const Report& report, const QImage& logo, ReportPictures& pictures);

} // namespace gantry
