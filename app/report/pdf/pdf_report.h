#pragma once

#include "app/report/pdf/page_flow.h"
#include "app/report/report_pictures.h"

#include <QByteArray>

namespace gantry {

/// A report set on A4 pages. Needs a QGuiApplication for its fonts.
class ReportPages {
public:
    /// Both must outlive it.
    ReportPages(const Report& report, ReportPictures& pictures, const Progress& progress);
    ReportPages(const ReportPages&) = delete;
    ReportPages& operator=(const ReportPages&) = delete;

    int count() const { return m_flow.pageCount(); }

    /// Counting from 1.
    QImage image(int page, int widthPixels) const;

    QByteArray pdf(const Progress& progress) const;

private:
    void paint(int page, QPainter& painter) const;

    const Report& m_report;
    QImage m_logo;
    PageFlow m_flow;
};

} // namespace gantry
