#pragma once

#include "app/report/report_pictures.h"

#include <QByteArray>

namespace gantry {

struct PdfReport {
    QByteArray bytes;
    int pages = 0;
};

/// On A4, with each section starting a page. Needs a QGuiApplication for its fonts.
PdfReport pdfOf(const Report& report, ReportPictures& pictures, const Progress& progress);

} // namespace gantry
