#pragma once

#include "app/cli/command.h"
#include "app/document/document.h"
#include "core/analysis/test_run.h"

namespace gantry {

// What `clash` and `rehearse` share.

Option toleranceOption();
Option ignoreOption();
Option testOption();

struct RanTest {
    TestRun run; ///< With --test, its findings as they were saved, but for the resolved ones.
    Project project;
    std::string note; ///< For a person, to follow the findings.
};

/// Runs the test that the options describe, or the saved one that --test names, changed by them. Saves it if it is
/// named.
RanTest runTestOf(const Arguments& arguments, bool rehearsal, const Progress& progress);

} // namespace gantry
