#include "app/cli/commands.h"

#include "app/actions/clash_edits.h"
#include "app/cli/shared_options.h"
#include "core/analysis/findings.h"
#include "core/base/number_text.h"
#include "core/project/name_pattern.h"

#include <fmt/format.h>
#include <set>

namespace gantry {
namespace {

/// One for each id, its two numbers in either order: from a test that finds the pair as it is now, if any does.
std::vector<FindingId> findingsNamed(const Project& project, const Arguments& arguments)
{
    const auto rank = [&](const Finding& finding) {
        return std::pair(finding.status == FindingStatus::Resolved, isOutOfDate(project, finding));
    };
    std::set<FindingId> chosen;
    for (const std::string& code : arguments.texts("ID")) {
        const std::size_t dash = code.find('-');
        const std::string swapped = code.substr(dash + 1) + '-' + code.substr(0, dash);
        const Finding* best = nullptr;
        for (const Finding& finding : project.table<Finding>()) {
            if ((foldCase(finding.code) == foldCase(code) || finding.code == swapped) &&
                (best == nullptr || rank(finding) < rank(*best))) {
                best = &finding;
            }
        }
        if (best == nullptr) {
            throw Error(
                {.cause = fmt::format(
                     "no saved finding has the id '{}'; 'clash' and 'rehearse' save them when given --test NAME",
                     code)});
        }
        chosen.insert(best->id);
    }
    return {chosen.begin(), chosen.end()};
}

Output run(const Arguments& arguments, const Progress& progress)
{
    Review review{.status = arguments.choice<FindingStatus>("--status"), .comment = arguments.text("--comment")};
    if (arguments.has("--assignee")) {
        review.assignee = arguments.text("--assignee");
    }
    if (!review.status && !review.assignee && review.comment.empty()) {
        throw UsageError("review", "give any of --status, --assignee and --comment");
    }
    const auto document = Document::open(arguments.project(), progress);
    const std::vector<FindingId> findings = findingsNamed(document->snapshot(), arguments);
    commitReview(*document, findings, review);
    return {outcomeText(arguments, {{"reviewed", findings.size()}},
                        "Reviewed " + counted(findings.size(), "finding") + ".")};
}

} // namespace

Command reviewCommand()
{
    return {.name = "review",
            .topic = Topic::Check,
            .summary = "Give saved findings a status, an assignee or a comment",
            .options = {{"ID", "ID", "As 'clash' or 'rehearse' prints them", true, true},
                        choiceOption<FindingStatus>("--status", "An approval lasts until either shape changes"),
                        {"--assignee", "NAME", "Who is to deal with it; an empty name clears it"},
                        {"--comment", "TEXT", "Added under your user name"}},
            .examples = {"gantry review plant.gantry 12-57 --status approved --comment \"Cast in on purpose\"",
                         "gantry review plant.gantry 12-57 40-41 --assignee Piping"},
            .run = run};
}

} // namespace gantry
