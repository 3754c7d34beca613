#include "app/cli/commands.h"

#include "app/actions/clash_edits.h"
#include "app/cli/shared_options.h"
#include "core/analysis/findings.h"
#include "core/base/number_text.h"

#include <fmt/core.h>
#include <set>

namespace gantry {
namespace {

std::vector<FindingId> findingsNamed(const Project& project, const Arguments& arguments)
{
    const ClashTestId test =
        arguments.has("--test") ? clashTestNamed(project, arguments.text("--test")).id : ClashTestId();
    const std::vector<Finding> saved = savedFindings(project, test);
    std::set<FindingId> chosen;
    for (const std::string& code : arguments.texts("ID")) {
        std::vector<FindingId> open;
        std::vector<FindingId> resolved;
        for (const Finding& finding : saved) {
            if (finding.code == code) {
                (finding.status == FindingStatus::Resolved ? resolved : open).push_back(finding.id);
            }
        }
        if (open.empty() && resolved.empty()) {
            throw Error({.cause = fmt::format("no saved clash has the id '{}'{}; 'gantry clash --test NAME' saves them",
                                              code, test ? " in that test" : "")});
        }
        // Tests that no longer find the pair are left alone, unless none does.
        const std::vector<FindingId>& meant = open.empty() ? resolved : open;
        chosen.insert(meant.begin(), meant.end());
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
    const std::size_t changed = commitReview(*document, findingsNamed(document->snapshot(), arguments), review);
    return {outcomeText(arguments, {{"changed", changed}}, "Changed " + counted(changed, "finding") + ".")};
}

} // namespace

Command reviewCommand()
{
    return {.name = "review",
            .summary = "Give saved clashes a status, an assignee or a comment",
            .options = {{"ID", "ID", "As 'gantry clash' prints them", true, true},
                        choiceOption<FindingStatus>("--status", "An approval lasts until either shape changes"),
                        {"--assignee", "NAME", "Who is to deal with it; an empty name clears it"},
                        {"--comment", "TEXT", "Added under your user name"},
                        {"--test", "NAME", "Only in this test (default: in each that finds it)"}},
            .examples = {"gantry review plant.gantry 12-57 --status approved --comment \"Cast in on purpose\"",
                         "gantry review plant.gantry 12-57 40-41 --assignee Piping"},
            .run = run};
}

} // namespace gantry
