#include "core/analysis/findings.h"

#include "core/analysis/rehearsal_findings.h"
#include "core/base/error.h"
#include "core/project/mesh_hash.h"
#include "core/project/named_records.h"

#include <fmt/ranges.h>

namespace gantry {

std::string shapesDigest(const Project& project, const Finding& finding)
{
    if (isOfRehearsal(finding.kind)) {
        return rehearsalDigest(project, finding);
    }
    const Object* first = project.find(std::min(finding.a, finding.b));
    const Object* second = project.find(std::max(finding.a, finding.b));
    if (first == nullptr || second == nullptr || first->isGroup() || second->isGroup()) {
        return {};
    }
    std::string text =
        fmt::format("{} {} {}", wordFor(finding.kind), project.at(first->mesh).hash, project.at(second->mesh).hash);
    // Three points of one's frame, seen from the other, fix their relative pose. The grid is shifted off round numbers,
    // where real parts lie, so that rounding in a joint move does not tip them over a line.
    constexpr double leverMetres = 10;
    constexpr double stepsPerMetre = 10'000;
    constexpr double shift = 0.3819660112501051;
    for (const Vec3& local : {Vec3(0), Vec3(leverMetres, 0, 0), Vec3(0, leverMetres, 0)}) {
        const Vec3 steps = glm::floor(first->pose.toLocal(second->pose.toWorld(local)) * stepsPerMetre + shift) + 0.0;
        text += fmt::format(" {} {} {}", steps.x, steps.y, steps.z);
    }
    return contentHash(text);
}

bool isOutOfDate(const Project& project, const Finding& finding)
{
    return finding.status != FindingStatus::Resolved && shapesDigest(project, finding) != finding.shapes;
}

FindingStatus currentStatus(const Project& project, const Finding& finding)
{
    const bool lapsed = finding.status == FindingStatus::Approved && isOutOfDate(project, finding);
    return lapsed ? FindingStatus::Active : finding.status;
}

FindingStatus statusWhenFoundAgain(const Finding& saved, const Finding& fresh)
{
    if (saved.approvedShapes == fresh.shapes) {
        return FindingStatus::Approved;
    }
    return saved.status == FindingStatus::Reviewed ? FindingStatus::Reviewed : FindingStatus::Active;
}

void showSavedDecisions(const Project& project, std::vector<Finding>& findings)
{
    std::unordered_map<std::string_view, Finding*> byCode;
    for (Finding& finding : findings) {
        byCode[finding.code] = &finding;
    }
    for (const Finding& saved : project.table<Finding>()) {
        if (const auto found = byCode.find(saved.code); found != byCode.end()) {
            Finding& finding = *found->second;
            // A test that saw other shapes, or another kind of clash, may not hold the approval.
            finding.status = std::max(finding.status, statusWhenFoundAgain(saved, finding));
            finding.assignee = finding.assignee.empty() ? saved.assignee : finding.assignee;
        }
    }
}

std::optional<SiteTime> firstMet(const Finding& finding)
{
    if (finding.time) {
        return finding.time;
    }
    const bool open = finding.periods.empty() || isOpenEnd(finding.periods.front().start);
    return open ? std::nullopt : std::optional(finding.periods.front().start);
}

std::optional<SiteTime> lastMet(const Finding& finding)
{
    const bool open = finding.periods.empty() || isOpenEnd(finding.periods.back().finish);
    return open ? std::nullopt : std::optional(finding.periods.back().finish);
}

const ClashTest* findClashTest(const Project& project, std::string_view name)
{
    return findNamed<ClashTest>(project, name);
}

const ClashTest& clashTestNamed(const Project& project, std::string_view name)
{
    if (const ClashTest* test = findClashTest(project, name)) {
        return *test;
    }
    std::vector<std::string> names;
    for (const ClashTest& test : project.table<ClashTest>()) {
        names.push_back("'" + test.name + "'");
    }
    throw Error({.cause = fmt::format("no test is named '{}'; the project has {}", name,
                                      names.empty() ? "none" : fmt::to_string(fmt::join(names, ", ")))});
}

std::vector<Finding> savedFindings(const Project& project, ClashTestId test)
{
    std::vector<Finding> findings;
    for (const Finding& finding : project.table<Finding>()) {
        if (!test || finding.test == test) {
            findings.emplace_back(finding).status = currentStatus(project, finding);
        }
    }
    return findings;
}

CommentsByCode commentsByCode(const Project& project)
{
    CommentsByCode comments;
    for (const Comment& comment : project.table<Comment>()) {
        comments[project.at(comment.finding).code].push_back(&comment);
    }
    return comments;
}

} // namespace gantry
