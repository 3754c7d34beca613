#pragma once

#include "app/report/pdf/page_flow.h"
#include "app/report/report_pictures.h"

namespace gantry {

// What these are given must outlive the flow, which draws each picture when its page is painted.

void addPicture(PageFlow& flow, const ReportPicture& picture, ReportPictures& pictures);
void addStoryboard(PageFlow& flow, const ReportStoryboard& board, ReportPictures& pictures);

/// Never parts its title, picture and facts. Its comments may run on to another page.
void addCard(PageFlow& flow, const ReportCard& card, ReportPictures& pictures);

} // namespace gantry
