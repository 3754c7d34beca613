#include "app/actions/what_if.h"

#include "core/analysis/findings.h"
#include "core/analysis/rehearsal_findings.h"
#include "core/analysis/test_run.h"

#include <fmt/format.h>

#include <set>

namespace gantry {
namespace {

using Identity = std::tuple<FindingKind, ObjectId, ObjectId, TaskId, TaskId>;

Identity identityOf(const Finding& finding)
{
    // What a floating object waits for is no part of the fault, and a slip can change it.
    if (finding.kind == FindingKind::Unsupported) {
        return {finding.kind, finding.a, {}, finding.task, {}};
    }
    return {finding.kind, std::min(finding.a, finding.b), std::max(finding.a, finding.b),
            std::min(finding.task, finding.otherTask), std::max(finding.task, finding.otherTask)};
}

std::vector<Finding> onlyIn(std::span<const Finding> these, std::span<const Finding> those)
{
    std::set<Identity> known;
    for (const Finding& finding : those) {
        known.insert(identityOf(finding));
    }
    std::vector<Finding> found;
    std::ranges::copy_if(these, std::back_inserter(found),
                         [&](const Finding& finding) { return !known.contains(identityOf(finding)); });
    std::ranges::stable_sort(found, {}, findingTime);
    return found;
}

std::vector<ClashTest> testsToRun(const Project& project)
{
    std::vector<ClashTest> tests{{}, {.rehearsal = true}};
    for (ClashTest test : project.table<ClashTest>()) {
        test.id = {};
        test.name.clear();
        if (std::ranges::find(tests, test) == tests.end()) {
            tests.push_back(std::move(test));
        }
    }
    return tests;
}

} // namespace

std::vector<Finding> everyFinding(const Project& project, Solids solids, const Progress& progress)
{
    const Scene scene(project);
    solids.follow(scene);
    const std::vector<ClashTest> tests = testsToRun(project);
    const double share = 1 / static_cast<double>(tests.size());
    std::vector<Finding> all;
    std::set<Identity> known;
    for (std::size_t index = 0; index < tests.size(); ++index) {
        const Progress part = progress.part(share * static_cast<double>(index), share * static_cast<double>(index + 1));
        for (Finding& finding : runTest(scene, solids, tests[index], part).findings) {
            if (known.insert(identityOf(finding)).second) {
                all.push_back(std::move(finding));
            }
        }
    }
    return all;
}

FindingChanges compareFindings(std::span<const Finding> before, std::span<const Finding> after)
{
    return {onlyIn(after, before), onlyIn(before, after)};
}

FindingChanges whatIf(const Project& project, const Project& draft, const Progress& progress)
{
    const Solids solids{Scene(project)};
    const std::vector<Finding> before = everyFinding(project, solids, progress.part(0, 0.5));
    return compareFindings(before, everyFinding(draft, solids, progress.part(0.5, 1)));
}

std::string findingSentence(const Finding& finding)
{
    switch (finding.kind) {
    case FindingKind::Hard:
        return fmt::format("{} clashes with {}", finding.aName, finding.bName);
    case FindingKind::Duplicate:
        return fmt::format("{} duplicates {}", finding.aName, finding.bName);
    case FindingKind::Clearance:
        return fmt::format("{} is {:.0f} mm from {}", finding.aName, finding.metres * 1000, finding.bName);
    default:
        return rehearsalSentence(finding);
    }
}

std::optional<SiteTime> findingTime(const Finding& finding)
{
    return finding.time ? finding.time : firstMet(finding);
}

} // namespace gantry
