#pragma once

#include "app/document/document.h"

#include <filesystem>

namespace gantry {

/// Holds only `info`. With no name in that, the project takes the name of its file or database.
Project blankProject(const std::string& location, ProjectInfo info);

std::unique_ptr<Document> newProject(const std::string& location, ProjectInfo info = {});

/// Generates the demo plant and imports it into a new project. The generated files stay in `keepFilesIn`, if given.
std::unique_ptr<Document> newDemoProject(const std::string& location, int units = 1, const Progress& progress = {},
                                         const std::filesystem::path& keepFilesIn = {});

} // namespace gantry
