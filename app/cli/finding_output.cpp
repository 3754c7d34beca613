#include "app/cli/finding_output.h"

#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "core/analysis/finding_groups.h"
#include "core/analysis/findings.h"
#include "core/base/number_text.h"

#include <fmt/format.h>

#include <numeric>

namespace gantry {
namespace {

Json endJson(SiteTime time)
{
    return isOpenEnd(time) ? Json() : toJson(time);
}

Json findingJson(const Project& project, const Finding& finding, CommentsByCode& comments)
{
    const auto idJson = [](ObjectId object) { return object ? Json(object.value) : Json(); };
    Json periods = Json::array();
    for (const Period& period : finding.periods) {
        periods.push_back({{"from", endJson(period.start)}, {"until", endJson(period.finish)}});
    }
    Json remarks = Json::array();
    for (const Comment* comment : comments[finding.code]) {
        remarks.push_back({{"author", comment->author}, {"time", toJson(comment->time)}, {"text", comment->text}});
    }
    return {{"id", finding.code},
            {"test", finding.test ? Json(project.at(finding.test).name) : Json()},
            {"a", finding.aName},
            {"b", finding.bName},
            {"a_id", idJson(finding.a)},
            {"b_id", idJson(finding.b)},
            {"kind", wordFor(finding.kind)},
            {finding.kind == FindingKind::Clearance ? "distance" : "depth", finding.metres},
            {"point", toJson(finding.point)},
            {"from", toJson(firstMet(finding))},
            {"until", toJson(lastMet(finding))},
            {"periods", std::move(periods)},
            {"status", wordFor(finding.status)},
            {"out_of_date", isOutOfDate(project, finding)},
            {"assignee", finding.assignee.empty() ? Json() : Json(finding.assignee)},
            {"comments", std::move(remarks)}};
}

std::string jsonOf(const Project& project, const std::vector<Finding>& findings, std::span<const FindingGroup> groups,
                   bool grouped, CommentsByCode& comments)
{
    Json document{{"clashes", Json::array()}};
    for (const Finding& finding : findings) {
        document["clashes"].push_back(findingJson(project, finding, comments));
    }
    if (grouped) {
        document["groups"] = Json::array();
        for (const FindingGroup& group : groups) {
            Json ids = Json::array();
            for (const std::size_t member : group.members) {
                ids.push_back(findings[member].code);
            }
            document["groups"].push_back({{"name", group.name}, {"clashes", std::move(ids)}});
        }
    }
    return jsonText(document);
}

TextRow rowOf(const Project& project, const Finding& finding, bool withTest)
{
    const std::optional<SiteTime> from = firstMet(finding);
    const std::optional<SiteTime> until = lastMet(finding);
    const auto when = from && until && *until - *from < std::chrono::days(2) ? timeText : formatDate;
    std::string notes = finding.assignee.empty() ? "" : " (" + finding.assignee + ")";
    notes += isOutOfDate(project, finding) ? ", changed since the run" : "";
    TextRow row{finding.code,
                finding.aName,
                finding.bName,
                std::string(wordFor(finding.kind)),
                finding.kind == FindingKind::Duplicate ? "" : fmt::format("{:.1f}", finding.metres * 1000),
                from ? when(*from) : "the start",
                until ? when(*until) : "the end",
                std::string(wordFor(finding.status)) + notes};
    if (withTest) {
        row.insert(row.begin() + 1, project.at(finding.test).name);
    }
    return row;
}

/// One table, so that columns line up across groups, with the headings and comments set in between its lines.
std::string tableOf(const Project& project, const std::vector<Finding>& findings, std::span<const FindingGroup> groups,
                    CommentsByCode& comments)
{
    const bool withTest =
        std::ranges::any_of(findings, [&](const Finding& one) { return one.test != findings[0].test; });
    std::vector<TextRow> rows{{"Id", "A", "B", "Kind", "mm", "From", "Until", "Status"}};
    if (withTest) {
        rows[0].insert(rows[0].begin() + 1, "Test");
    }
    for (const Finding& finding : findings) {
        rows.push_back(rowOf(project, finding, withTest));
    }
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

std::string tallyOf(const std::vector<Finding>& findings)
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
    return fmt::format("{}: {}.\n", counted(findings.size(), "clash", "clashes"), fmt::join(parts, ", "));
}

} // namespace

Option groupByOption()
{
    return choiceOption<Grouping>("--group-by", "Group the clashes");
}

Output findingsOutput(const Project& project, const std::vector<Finding>& findings, const Arguments& arguments)
{
    CommentsByCode comments = commentsByCode(project);
    const std::optional<Grouping> grouping = arguments.choice<Grouping>("--group-by");
    std::vector<FindingGroup> groups{{.members = std::vector<std::size_t>(findings.size())}};
    std::iota(groups[0].members.begin(), groups[0].members.end(), 0);
    if (grouping) {
        groups = groupFindings(project, findings, *grouping);
    }

    Output output{.failsCheck =
                      arguments.has("--check") && std::ranges::any_of(findings, needsAction, &Finding::status)};
    if (arguments.wantsJson()) {
        output.text = jsonOf(project, findings, groups, grouping.has_value(), comments);
    } else {
        output.text =
            findings.empty() ? "No clashes.\n" : tableOf(project, findings, groups, comments) + tallyOf(findings);
    }
    return output;
}

} // namespace gantry
