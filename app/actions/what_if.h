#pragma once

#include "core/base/progress.h"
#include "core/scene/solids.h"

namespace gantry {

/// What every saved rehearsal and clash test finds, and the default ones, each finding once. `solids` may have followed
/// any scene: a copy that already has the meshes' trees saves building them.
std::vector<Finding> everyFinding(const Project& project, Solids solids, const Progress& progress = {});

struct FindingChanges {
    std::vector<Finding> added;
    std::vector<Finding> cleared;
};

/// A finding that only comes at another time is neither added nor cleared.
FindingChanges compareFindings(std::span<const Finding> before, std::span<const Finding> after);

/// What a draft would add to the project's findings, and clear from them.
FindingChanges whatIf(const Project& project, const Project& draft, const Progress& progress = {});

/// A sentence that names what is at fault.
std::string findingSentence(const Finding& finding);

/// When it first happens. None if it always has.
std::optional<SiteTime> findingTime(const Finding& finding);

} // namespace gantry
