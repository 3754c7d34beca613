#pragma once

#include "app/report/report_options.h"
#include "core/base/progress.h"
#include "core/project/project.h"

#include <filesystem>

namespace gantry {

class Document;

struct ReportResult {
    ReportFormat format = ReportFormat::Pdf;
    std::size_t pages = 0; ///< Of a PDF.
    std::size_t items = 0; ///< Phases, weeks, tasks or findings, by its kind.
    std::vector<std::string> warnings;
};

/// By the file's extension. Throws if that is no report's.
ReportFormat reportFormatOf(const std::filesystem::path& file);

/// See ReportOrigin::projectKey. It asks the store, so it may wait for a server.
std::string projectKeyOf(Document& document);

/// As of now, but with no `untitledName`. Only BCF needs the project's key, so it is left to those who ask for that.
ReportOrigin originOf(const Document& document);

/// Needs a QGuiApplication for its fonts, but no display. It draws in an OpenGL context of its own, so call it on a
/// thread that has none current. Throws, leaving any older file as it was.
ReportResult exportReport(const Project& project, const std::filesystem::path& file, ReportOptions options = {},
                          const Progress& progress = {});

} // namespace gantry
