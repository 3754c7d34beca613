#pragma once

#include "app/actions/import_differences.h"
#include "app/document/document.h"
#include "app/exchange/read_options.h"
#include "core/project/model_placement.h"

#include <filesystem>

namespace gantry {

/// Several files with the same options, which ImportFile describes. Beside a model, the name is the model's alone.
struct ImportRequest {
    std::vector<std::filesystem::path> files;
    std::string name;
    ReadOptions reading;
    bool asBaseline = false;
    bool dryRun = false;
    Placing placing;
    std::string restore;
    bool modelOnly = false;
};

/// A sign that a file is going to the wrong model or schedule.
struct ImportDoubt {
    std::size_t file = 0;
    std::string betterName; ///< Of the model that it seems to be, or for a schedule that seems to be a further one.
    std::string problem;
    std::string warning; ///< As in ImportResult::warnings: the problem, then the flag that mends it.
};

/// Counts are of objects and tasks.
struct ImportResult {
    std::size_t added = 0;
    std::size_t changed = 0;
    std::size_t removed = 0;
    std::size_t guessed = 0;        ///< Among the changed.
    std::vector<std::string> notes; ///< For a person: a line for each file, then on the links.
    std::vector<std::string> warnings;
    std::vector<ImportDoubt> doubts;
    ImportDifferences differences;
};

/// Reads every file, then commits them all as one change.
ImportResult importFiles(Document& document, const ImportRequest& request, const Progress& progress = {});

/// The same for a project that is not open. It is made, if there is none, only once the files have been read.
ImportResult importFiles(const std::string& location, const ImportRequest& request, const Progress& progress = {});

} // namespace gantry
