#pragma once

#include "core/base/progress.h"
#include "core/scene/solids.h"

namespace gantry {

struct ClashRun {
    ClashTest test;

    /// Not yet saved, so they have no id. One that a saved test holds shows the status and assignee that it has there.
    std::vector<Finding> findings;

    std::vector<std::string> warnings;
    std::optional<std::string> idleFilter; ///< A selection that picks no object, so that nothing was checked.
};

/// Throws if one of the test's filters or rules cannot be read. It needs no project.
void checkFilters(const ClashTest& test);

/// Changes nothing. `solids` must have followed `scene`.
ClashRun runClashTest(const Scene& scene, const Solids& solids, const ClashTest& test, const Progress& progress = {});

/// Throws if a selection was empty. Such a run must neither pass a check nor resolve what earlier ones found.
void requireSomethingChecked(const ClashRun& run);

} // namespace gantry
