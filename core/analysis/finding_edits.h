#pragma once

#include "core/analysis/clash_run.h"

namespace gantry {

/// Who is writing, and when.
struct Signature {
    std::string author;
    SiteTime time;
};

/// Adds the test, or replaces the one with its id. Throws if its name is blank or another test's, or a filter is bad.
ClashTestId saveClashTest(Project& draft, ClashTest test);

/// With its findings, and the comments on pairs that no other test holds.
void removeClashTest(Project& draft, ClashTestId test);

/// Saves the run's test, under the id of any that has its name, and its findings. A pair found before keeps its
/// status, assignee and comments, and one not found again is resolved. A lapsed approval gets a comment that says so.
ClashTestId recordClashRun(Project& draft, const ClashRun& run, const Signature& signature);

/// What is absent stays as it is.
struct Review {
    std::optional<FindingStatus> status;
    std::optional<std::string> assignee;
    std::string comment;
};

/// A decision is about the pair, so it reaches every test that holds it.
/// Refuses to approve what has changed since its run, since nobody has seen it as it is now.
void reviewFindings(Project& draft, std::span<const FindingId> findings, const Review& review,
                    const Signature& signature);

} // namespace gantry
