#include "app/cli/commands.h"

#include "app/cli/finding_output.h"
#include "app/document/document.h"
#include "core/analysis/findings.h"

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
        return {"No clash test has been saved. Run one with 'gantry clash --test NAME'.\n"};
    }
    return findingsOutput(project, findings, arguments);
}

} // namespace

Command findingsCommand()
{
    return {.name = "findings",
            .topic = Topic::Check,
            .summary = "List the saved clashes, with their statuses and comments",
            .options = {{"--test", "NAME", "Only those of this test"},
                        choiceOption<FindingStatus>("--status", "Only those with this status"),
                        groupByOption()},
            .examples = {"gantry findings plant.gantry --test Weekly --group-by level",
                         "gantry findings plant.gantry --status resolved"},
            .run = run};
}

} // namespace gantry
