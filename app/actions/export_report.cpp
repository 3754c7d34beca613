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
    ReportPictures pictures{Scene(project)};
    const SequenceOptions options{request.untitledName, request.revision, request.camera, request.time};
    const Report report = sequenceReport(pictures, options, progress.part(0, 0.2));
    const PdfReport pdf = pdfOf(report, pictures, progress.part(0.2, 0.98));

    progress.report("Writing", 0.98);
    writeFileWhole(request.file, {pdf.bytes.constData(), static_cast<std::size_t>(pdf.bytes.size())});
    // Every section but the overview is a phase.
    return {pdf.pages, report.sections.empty() ? 0 : report.sections.size() - 1};
}

} // namespace gantry
