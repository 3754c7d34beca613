#pragma once

#include "app/actions/import_files.h"
#include "app/exchange/source_file.h"

namespace gantry {

/// The files of one import. Reading them is the slow part, and is done before any lock is taken.
class ImportBatch {
public:
    /// A model that `known` already has is read as it was last time, except where the request says otherwise.
    ImportBatch(ImportRequest request, const Project& known, const Progress& progress);

    /// Adds or refreshes each model and schedule, then applies the link rules.
    ImportResult mergeInto(Project& draft) const;

    /// For the history: "Import site.3ds and 2 more".
    std::string summary() const;

private:
    /// Of the model or schedule that the file goes to.
    std::string nameFor(std::size_t file) const;
    std::string modelNameFor(const std::filesystem::path& file) const;

    ImportRequest m_request;
    std::vector<SourceContent> m_contents;
    std::vector<ReadOptions> m_readings;
};

} // namespace gantry
