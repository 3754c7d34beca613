#include "app/cli/finding_output.h"

#include "app/cli/text_output.h"
#include "core/analysis/findings.h"
#include "core/analysis/rehearsal_findings.h"
#include "core/base/number_text.h"

#include <fmt/ranges.h>

#include <numeric>

namespace gantry {
namespace {

std::string statusText(const Project& project, const Finding& finding)
{
    return std::string(wordFor(finding.status)) + (finding.assignee.empty() ? "" : " (" + finding.assignee + ")") +
           (isOutOfDate(project, finding) ? ", changed since the run" : "");
}

TextRow clashRow(const Project& project, const Finding& finding)
{
    const std::optional<SiteTime> from = firstMet(finding);
    const std::optional<SiteTime> until = lastMet(finding);
    const auto when = from && until && *until - *from < std::chrono::days(2) ? timeText : formatDate;
    return {finding.code,
            finding.aName,
            finding.bName,
            std::string(wordFor(finding.kind)),
            finding.kind == FindingKind::Duplicate ? "" : fmt::format("{:.1f}", finding.metres * 1000),
            from ? when(*from) : "the start",
            until ? when(*until) : "the end",
            statusText(project, finding)};
}

TextRow rehearsalRow(const Project& project, const Finding& finding)
{
    return {finding.code,
            std::string(wordFor(finding.kind)),
            finding.time ? timeText(*finding.time) : "",
            finding.task ? project.at(finding.task).code : "",
            statusText(project, finding),
            rehearsalSentence(finding)};
}

/// One table, so that columns line up across groups, with the headings and comments set in between its lines.
std::string tableOf(const Project& project, std::span<const Finding> findings, std::optional<Grouping> grouping,
                    const TextRow& headings, TextRow (*rowOf)(const Project&, const Finding&))
{
    const bool withTest =
        std::ranges::any_of(findings, [&](const Finding& one) { return one.test != findings[0].test; });
    std::vector<TextRow> rows{headings};
    if (withTest) {
        rows[0].insert(rows[0].begin() + 1, "Test");
    }
    for (const Finding& finding : findings) {
        TextRow& row = rows.emplace_back(rowOf(project, finding));
        if (withTest) {
            row.insert(row.begin() + 1, project.at(finding.test).name);
        }
    }
    std::vector<FindingGroup> groups{{.members = std::vector<std::size_t>(findings.size())}};
    std::iota(groups[0].members.begin(), groups[0].members.end(), 0);
    if (grouping) {
        groups = groupFindings(project, findings, *grouping);
    }
    CommentsByCode comments = commentsByCode(project);
    const std::vector<std::string> lines = tableLines(rows);
    std::string text = lines.front();
    for (const FindingGroup& group : groups) {
        text += group.name.empty() ? "" : fmt::format("\n{} ({})\n", printable(group.name), group.members.size());
        for (const std::size_t member : group.members) {
            text += lines[member + 1];
            for (const Comment* comment : comments[findings[member].code]) {
                text +=
                    printable(fmt::format("    {}, {}: {}", comment->author, timeText(comment->time), comment->text)) +
                    '\n';
            }
        }
    }
    return text + '\n';
}

std::string tallyOf(std::span<const Finding> findings, const std::string& total)
{
    std::map<FindingStatus, std::size_t> counts;
    for (const Finding& finding : findings) {
        ++counts[finding.status];
    }
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [status, count] : counts) {
        parts.push_back(fmt::format("{} {}", formatCount(count), wordFor(status)));
    }
    return fmt::format("{}: {}.\n", total, fmt::join(parts, ", "));
}

} // namespace

Option groupByOption()
{
    return choiceOption<Grouping>("--group-by", "Group the findings");
}

bool failsCheck(std::span<const Finding> findings, const Arguments& arguments)
{
    return arguments.has("--check") && std::ranges::any_of(findings, needsAction, &Finding::status);
}

std::string clashesText(const Project& project, std::span<const Finding> findings, std::optional<Grouping> grouping)
{
    if (findings.empty()) {
        return "No clashes.\n";
    }
    return tableOf(project, findings, grouping, {"Id", "A", "B", "Kind", "mm", "From", "Until", "Status"}, clashRow) +
           tallyOf(findings, counted(findings.size(), "clash", "clashes"));
}

std::string rehearsalText(const Project& project, std::span<const Finding> findings, std::optional<Grouping> grouping)
{
    if (findings.empty()) {
        return "No collisions, and no faults of cranes or sequence.\n";
    }
    return tableOf(project, findings, grouping, {"Id", "Kind", "When", "Task", "Status", "Finding"}, rehearsalRow) +
           tallyOf(findings, counted(findings.size(), "finding"));
}

} // namespace gantry
