#include "app/cli/commands.h"

#include "app/cli/finding_output.h"
#include "app/document/document.h"
#include "core/analysis/findings.h"
#include "core/analysis/rehearsal_findings.h"

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    const Project project = Document::open(arguments.project(), progress)->snapshot();
    const ClashTestId test =
        arguments.has("--test") ? clashTestNamed(project, arguments.text("--test")).id : ClashTestId();
    std::vector<Finding> findings = savedFindings(project, test);
    if (const std::optional<FindingStatus> status = arguments.choice<FindingStatus>("--status")) {
        std::erase_if(findings, [&](const Finding& finding) { return finding.status != status; });
    }
    if (project.table<ClashTest>().empty() && !arguments.wantsJson()) {
        return {"No test has been saved. Run one with 'gantry clash --test NAME' or 'gantry rehearse --test NAME'.\n"};
    }
    const auto rest = std::ranges::stable_partition(findings, std::not_fn(isOfRehearsal), &Finding::kind);
    const std::span<const Finding> clashes(findings.begin(), rest.begin());
    const std::span<const Finding> rehearsed(rest);
    const std::optional<Grouping> grouping = arguments.choice<Grouping>("--group-by");
    if (arguments.wantsJson()) {
        Json document = clashesJson(project, clashes, grouping);
        document.update(rehearsalJson(project, rehearsed));
        return {jsonText(document)};
    }
    const bool ofRehearsal = !rehearsed.empty() || (test && project.at(test).rehearsal);
    const std::string first = clashes.empty() && ofRehearsal ? "" : clashesText(project, clashes, grouping);
    return {first + (ofRehearsal ? (first.empty() ? "" : "\n") + rehearsalText(project, rehearsed, grouping) : "")};
}

} // namespace

Command findingsCommand()
{
    return {.name = "findings",
            .topic = Topic::Check,
            .summary = "List the findings of saved clash tests and rehearsals, with their statuses and comments",
            .options = {{"--test", "NAME", "Only those of this test"},
                        choiceOption<FindingStatus>("--status", "Only those with this status"),
                        groupByOption()},
            .examples = {"gantry findings plant.gantry --test Weekly --group-by level",
                         "gantry findings plant.gantry --status resolved"},
            .run = run};
}

} // namespace gantry
