#pragma once

#include "core/project/project.h"

#include <unordered_map>

namespace gantry {

/// Digests the finding's kind, its two meshes as they are now, and how one lies to the other, to a tenth of a
/// millimetre. Moving both together leaves it the same. Empty if an object is gone. For a rehearsal's
/// finding it is the rehearsalDigest.
std::string shapesDigest(const Project& project, const Finding& finding);

/// Whether a shape has changed since the run that last found it.
bool isOutOfDate(const Project& project, const Finding& finding);

/// The stored status, except that an approval lapses as soon as a shape changes, without waiting for a run.
FindingStatus currentStatus(const Project& project, const Finding& finding);

FindingStatus statusWhenFoundAgain(const Finding& saved, const Finding& fresh);

/// Gives fresh findings the status and assignee that saved tests hold for them.
void showSavedDecisions(const Project& project, std::vector<Finding>& findings);

/// Whether --check fails on it.
inline bool needsAction(FindingStatus status)
{
    return status != FindingStatus::Approved && status != FindingStatus::Resolved;
}

/// From when the two first meet to when they last do. An open end is absent. A rehearsal's finding has only the first.
std::optional<SiteTime> firstMet(const Finding& finding);
std::optional<SiteTime> lastMet(const Finding& finding);

/// In any letter case. Null if there is none.
const ClashTest* findClashTest(const Project& project, std::string_view name);

/// Throws, naming the tests that there are, if there is none.
const ClashTest& clashTestNamed(const Project& project, std::string_view name);

/// Those of one test or, with none given, of all, each with its currentStatus.
std::vector<Finding> savedFindings(const Project& project, ClashTestId test = {});

/// By the findings' code, oldest first. A comment is about the pair, whichever test it was written in.
using CommentsByCode = std::unordered_map<std::string_view, std::vector<const Comment*>>;
CommentsByCode commentsByCode(const Project& project);

} // namespace gantry
