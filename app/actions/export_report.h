#pragma once

#include "app/render/camera.h"
#include "core/base/progress.h"
#include "core/project/project.h"

#include <filesystem>

namespace gantry {

struct ReportRequest {
    std::filesystem::path file;           ///< Ends in .pdf.
    std::string untitledName;             ///< The title where the project has no name, such as its file's stem.
    std::optional<std::int64_t> revision; ///< Printed on the cover and in the footers.
    std::optional<Camera> camera;         ///< For every picture. Otherwise each is framed on its phase's work.
    std::optional<SiteTime> time;         ///< For the cover's picture and a line on the overview.
};

struct ReportResult {
    int pages = 0;
    std::size_t phases = 0;
};

/// Writes the sequence report. Needs a QGuiApplication for its fonts, but no display. It draws in an OpenGL context of
/// its own, so call it on a thread that has none current. Throws, leaving any older file as it was.
ReportResult exportReport(const Project& project, const ReportRequest& request, const Progress& progress = {});

} // namespace gantry
