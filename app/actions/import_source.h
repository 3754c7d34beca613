#pragma once

#include "app/exchange/source_file.h"
#include "core/project/model_placement.h"

namespace gantry {

/// One file, and what to do with it.
struct ImportFile {
    std::filesystem::path path;
    std::string name; ///< Names a model in place of its file's stem, or makes a schedule a further one.
    ReadOptions reading;
    Placing placing;
    std::string restore;     ///< A pattern of names. Deleted objects that match it come back.
    bool asBaseline = false; ///< A schedule's dates become the baseline of the tasks that are there.
    bool modelOnly = false;  ///< Leaves out the schedule of a file that holds both.

    std::string modelName() const;
};

/// By its extension. Such a file may hold a schedule as well.
bool isModelFile(const std::filesystem::path& file);

/// The options that are given, and for the rest those with which the same model or schedule was last read, provided
/// that it came in the same format.
ReadOptions rememberedReading(const ImportFile& file, const Project& known);

/// Each is HEADING=FIELD. The later list wins for a heading that both have. Sorted.
std::vector<std::string> withColumns(std::vector<std::string> earlier, const std::vector<std::string>& later);

bool isSameReading(const ReadOptions& a, const ReadOptions& b);

struct ReadFile {
    ReadOptions reading; ///< As used.
    SourceContent content;
};

/// The slow part of an import. A remembered option that no longer fits the file, such as last week's name of a project,
/// is forgotten.
ReadFile readForImport(const ImportFile& file, const Project& known, const Progress& progress);

} // namespace gantry
