#include "app/actions/export_report.h"

#include "app/document/document.h"
#include "app/exchange/format.h"
#include "app/exchange/named_error.h"
#include "app/exchange/output_file.h"
#include "app/report/bcf/bcf_reader.h"
#include "app/report/bcf/bcf_report.h"
#include "app/report/compose_report.h"
#include "app/report/html/html_report.h"
#include "app/report/pdf/pdf_report.h"
#include "app/report/sheets/csv_report.h"
#include "app/report/sheets/xlsx_report.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"
#include "db/history.h"
#include "db/wall_clock.h"

#include <fmt/format.h>

namespace gantry {
namespace {

/// Of the time, for finding out what to say. Drawing takes the rest.
constexpr double composingShare = 0.2;

std::string bcfBytes(ReportPictures& pictures, const ReportOptions& options, ReportResult& result,
                     const Progress& progress)
{
    if (!isOfFindings(options.kind)) {
        throw Error({.cause = "a BCF file holds clashes or a rehearsal's findings, and no other kind of report"});
    }
    const FindingList list =
        findingsToReport(pictures.scene(), pictures.solids(), options, progress.part(0, composingShare / 2));
    result.items = list.findings.size();
    result.warnings = list.warnings;
    if (options.mostPictures > 0 && result.items > options.mostPictures) {
        result.warnings.push_back(
            fmt::format("only the first {} topics have snapshots", formatCount(options.mostPictures)));
    }
    return bcfOf(list, options, pictures, progress.part(composingShare / 2, 1));
}

std::string reportBytes(ReportPictures& pictures, const ReportOptions& options, ReportResult& result,
                        const Progress& progress)
{
    const Report report = composeReport(pictures, options, progress.part(0, composingShare));
    result.items = report.items;
    result.warnings = report.warnings;
    const Progress writing = progress.part(composingShare, 1);
    switch (result.format) {
    case ReportFormat::Html:
        return htmlOf(report, pictures, writing);
    case ReportFormat::Xlsx:
        return xlsxOf(report, pictures, writing);
    case ReportFormat::Csv:
        return csvOf(report.sheets.front().table);
    default: {
        const ReportPages pages(report, pictures, writing);
        result.pages = static_cast<std::size_t>(pages.count());
        return pages.pdf(writing).toStdString();
    }
    }
}

} // namespace

ReportFormat reportFormatOf(const std::filesystem::path& file)
{
    const std::string extension = extensionOf(file);
    const std::string word = isBcfFile(file) ? "bcf" : extension == "htm" ? "html" : extension;
    if (const auto format = fromWord<ReportFormat>(word)) {
        return *format;
    }
    throw Error({.file = pathText(file), .cause = "a report's name must end in .pdf, .html, .xlsx, .csv or .bcf"});
}

std::string projectKeyOf(Document& document)
{
    // Copying and compacting both keep the list of revisions.
    std::string key;
    document.use([&](Store& store) {
        const Revision first = revisionsOf(store).at(0);
        key = fmt::format("{} {} {}", formatTime(first.time), first.author, first.summary);
    });
    return key;
}

ReportOrigin originOf(const Document& document)
{
    return {.revision = document.revision(), .author = document.userName(), .issued = wallClock()};
}

ReportResult exportReport(const Project& project, const std::filesystem::path& file, ReportOptions options,
                          const Progress& progress)
{
    ReportResult result{.format = reportFormatOf(file)};
    if (std::error_code ignored; file.has_parent_path() && !is_directory(file.parent_path(), ignored)) {
        throw Error({.file = pathText(file), .cause = "cannot be written: there is no such folder"});
    }
    if (result.format == ReportFormat::Csv) {
        options.mostPictures = 0;
    }
    ReportPictures pictures{Scene(project)};
    std::string bytes;
    try {
        bytes = (result.format == ReportFormat::Bcf ? bcfBytes : reportBytes)(pictures, options, result,
                                                                              progress.part(0, 0.98));
    } catch (const Error&) {
        rethrowNaming(file);
    }
    progress.report("Writing", 0.98);
    progress.throwIfCancelled();
    writeFileWhole(file, bytes);
    return result;
}

} // namespace gantry
