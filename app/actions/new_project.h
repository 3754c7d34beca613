#pragma once

#include "app/document/document.h"

#include <filesystem>

namespace gantry {

/// An empty project. With no name in `info`, it takes its file's or database's.
std::unique_ptr<Document> newProject(const std::string& location, ProjectInfo info = {});

/// Generates the demo plant and imports it into a new project. The generated files stay in `keepFilesIn`, if given.
std::unique_ptr<Document> newDemoProject(const std::string& location, int units = 1, const Progress& progress = {},
                                         const std::filesystem::path& keepFilesIn = {});

} // namespace gantry
