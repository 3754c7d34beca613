#include "app/actions/export_report.h"

#include "app/exchange/output_file.h"
#include "app/report/pdf/pdf_report.h"
#include "app/report/sequence_report.h"
#include "core/base/error.h"
#include "core/base/path_text.h"
#include "core/project/name_pattern.h"

namespace gantry {

ReportResult exportReport(const Project& project, const ReportRequest& request, const Progress& progress)
{
    if (foldCase(pathText(request.file.extension())) != ".pdf") {
        throw Error({.file = pathText(request.file), .cause = "a report's name must end in .pdf"});
    }
    progress.report("Choosing dates and views", 0);
    Scene scene(project);
    const Report report = sequenceReport(scene, {request.untitledName, request.revision, request.camera, request.time});
    ReportPictures pictures(std::move(scene));
    const PdfReport pdf = pdfOf(report, pictures, progress.part(0.02, 0.98));

    progress.report("Writing", 0.98);
    writeFileWhole(request.file, {pdf.bytes.constData(), static_cast<std::size_t>(pdf.bytes.size())});
    // Every section but the overview is a phase.
    return {pdf.pages, report.sections.empty() ? 0 : report.sections.size() - 1};
}

} // namespace gantry
