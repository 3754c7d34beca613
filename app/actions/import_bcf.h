#pragma once

#include "app/document/document.h"

#include <filesystem>

namespace gantry {

struct BcfImport {
    std::size_t topics = 0;
    std::size_t matched = 0;         ///< Topics that belong to a finding.
    std::size_t changedFindings = 0; ///< Among those.
    std::size_t comments = 0;        ///< New ones on those.
    std::size_t addedNotes = 0;      ///< Of the other topics, those not seen before.
    std::size_t changedNotes = 0;
    std::vector<std::string> savedTests; ///< Made to hold findings that had been sent from a check that was not saved.
    std::vector<std::string> warnings;
};

/// Reads every file, then commits all that they say as one change: see applyReplies and BcfKeeper.
BcfImport importBcf(Document& document, const std::vector<std::filesystem::path>& files, bool dryRun = false,
                    const Progress& progress = {});

} // namespace gantry
