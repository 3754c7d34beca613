#include "app/report/finding_list.h"

#include "core/analysis/findings.h"
#include "core/base/error.h"

#include <fmt/format.h>

namespace gantry {
namespace {

ClashTest testToRun(const Project& project, const ReportOptions& options)
{
    const bool rehearsal = options.kind == ReportKind::Rehearsal;
    ClashTest test = options.test.empty() ? ClashTest{.rehearsal = rehearsal} : clashTestNamed(project, options.test);
    if (test.rehearsal != rehearsal) {
        throw Error({.cause = fmt::format("'{}' is a saved {}", test.name, rehearsal ? "clash test" : "rehearsal")});
    }
    if (!rehearsal && options.time) {
        test.on = options.time;
    }
    return test;
}

void mergeSaved(FindingList& list, const Project& project, bool withResolved)
{
    std::vector<Finding> saved = savedFindings(project, list.test.id);
    std::unordered_map<std::string, const Finding*> unmatched;
    for (const Finding& finding : saved) {
        unmatched[finding.code] = &finding;
    }
    for (Finding& fresh : list.findings) {
        const auto match = unmatched.extract(fresh.code);
        if (match && match.mapped()->shapes == fresh.shapes) {
            fresh.status = match.mapped()->status;
        }
        if (fresh.status == FindingStatus::Resolved) {
            list.stillFound.insert(fresh.code);
        }
    }
    for (Finding& finding : saved) {
        if (withResolved && unmatched.contains(finding.code)) {
            finding.status = FindingStatus::Resolved;
            list.findings.push_back(std::move(finding));
        }
    }
}

} // namespace

FindingList findingsToReport(const Scene& scene, const Solids& solids, const ReportOptions& options,
                             const Progress& progress)
{
    const Project& project = scene.project();
    if (scene.items().empty() && (options.kind == ReportKind::Clashes || project.tasks().empty())) {
        throw Error({.cause = "there is nothing to check: import a model first"});
    }
    FindingList list{runTest(scene, solids, testToRun(project, options), progress)};
    requireSomethingChecked(list);
    if (list.test.id) {
        // What lies outside another date, or other dates, has not been resolved.
        mergeSaved(list, project, list.test == project.at(list.test.id) && !options.baselineDates);
    }
    if (options.openOnly) {
        std::erase_if(list.findings, [&](const Finding& finding) {
            return !needsAction(finding.status) && !list.stillFound.contains(finding.code);
        });
    }
    return list;
}

} // namespace gantry
