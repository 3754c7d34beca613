#pragma once

#include "core/base/progress.h"
#include "core/project/match_basis.h"
#include "core/project/project.h"
#include "core/project/source_model.h"

namespace gantry {

/// In any letter case. Null if there is none.
const Model* findModel(const Project& project, std::string_view name);

/// An object that was known again neither by its GUID nor, where it has none, by its name and path.
struct Guess {
    ObjectId object;
    MatchBasis basis = MatchBasis::NameAndPath;
};

struct ModelImport {
    std::vector<Guess> guesses;
    std::size_t stayDeleted = 0; ///< Objects of the file that someone deleted in Gantry.
    std::vector<std::string> warnings;
};

/// Adds the model, or refreshes the one with that name, which keeps its placement. A refreshed object keeps its id, and
/// so all that refers to it, and what was edited in Gantry. Links wait for applyLinkRules.
ModelImport importModel(Project& draft, Model model, const SourceModel& source, const Progress& progress = {});

} // namespace gantry
