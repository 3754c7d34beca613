#pragma once

#include "app/actions/import_files.h"
#include "app/actions/import_source.h"

namespace gantry {

struct ImportItem {
    ImportFile file;
    std::shared_ptr<const ReadFile> read;
};

/// The files of one import. Reading them is the slow part, and is done before any lock is taken.
class ImportBatch {
public:
    /// Reads the files. What `known` already has is read as it was last time, except where the request says otherwise.
    ImportBatch(const ImportRequest& request, const Project& known, const Progress& progress);

    /// Both throw if two files would go to the same model or schedule.
    explicit ImportBatch(std::vector<ImportItem> items);

    /// Adds or refreshes each model and schedule, then applies the link rules.
    ImportResult mergeInto(Project& draft, const Progress& progress = {}) const;

    /// For the history: "Import site.3ds and 2 more".
    std::string summary() const;

private:
    std::vector<ImportItem> m_items;
};

/// As one change.
ImportResult commitImport(Document& document, const ImportBatch& batch, const Progress& progress);

/// Into a new project or, if another import has just made it, into that.
ImportResult commitImport(const std::string& location, const ImportBatch& batch, const Progress& progress);

} // namespace gantry
