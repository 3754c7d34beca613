#pragma once

#include "app/document/document.h"
#include "app/exchange/read_options.h"

#include <filesystem>

namespace gantry {

struct ImportRequest {
    std::vector<std::filesystem::path> files;
    std::string name; ///< Names a model in place of its file's stem, or makes a schedule a further one.
    ReadOptions reading;
    bool asBaseline = false; ///< A schedule's dates become the baseline of the tasks that are there.
    bool dryRun = false;
};

/// Counts are of objects and tasks.
struct ImportResult {
    std::size_t added = 0;
    std::size_t changed = 0;
    std::size_t removed = 0;
    std::vector<std::string> notes; ///< For a person: a line for each file, then one on the links.
    std::vector<std::string> warnings;
};

/// Reads every file, then commits them all as one change.
ImportResult importFiles(Document& document, const ImportRequest& request, const Progress& progress = {});

/// The same for a project that is not open. It is made, if there is none, only once the files have been read.
ImportResult importFiles(const std::string& location, const ImportRequest& request, const Progress& progress = {});

} // namespace gantry
