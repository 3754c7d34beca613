#pragma once

#include "app/report/report_options.h"
#include "core/analysis/test_run.h"

#include <unordered_set>

namespace gantry {

/// What a report of clashes or of a rehearsal is about.
struct FindingList : TestRun {
    /// The codes of those that someone has marked resolved, though the check still finds them.
    std::unordered_set<std::string> stillFound;
};

/// Runs the default check or the saved test, and saves nothing. A saved test's findings keep the status that they have
/// there, and those that it no longer finds are listed as resolved. Throws if there is no model, or no such test.
FindingList findingsToReport(const Scene& scene, const Solids& solids, const ReportOptions& options,
                             const Progress& progress = {});

} // namespace gantry
