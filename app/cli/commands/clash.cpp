#include "app/cli/commands.h"

#include "app/cli/finding_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/test_options.h"

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    const RanTest ran = runTestOf(arguments, false, progress);
    const std::vector<Finding>& findings = ran.run.findings;
    const std::optional<Grouping> grouping = arguments.choice<Grouping>("--group-by");
    return {arguments.wantsJson() ? jsonText(clashesJson(ran.project, findings, grouping))
                                  : clashesText(ran.project, findings, grouping) + ran.note,
            ran.run.warnings, failsCheck(findings, arguments)};
}

} // namespace

Command clashCommand()
{
    return {
        .name = "clash",
        .topic = Topic::Check,
        .summary = "Find objects that overlap, repeat or come too close while both are present",
        .options = {{"--a", "FILTER", "These objects (default: all)"},
                    {"--b", "FILTER", "Against these (default: all)"},
                    toleranceOption(),
                    {"--clearance", "METRES", "Also find pairs that are nearer than this"},
                    onOption("Only pairs that are present on that date (default: on any)"),
                    datesOption(),
                    ignoreOption(),
                    testOption(),
                    groupByOption(),
                    {"--check", "", "Exit with status 3 if a clash is not approved"}},
        .examples =
            {"gantry clash plant.gantry",
             "gantry clash plant.gantry --a \"discipline=mechanical\" --b \"discipline=structural\" --clearance 0.05",
             "gantry clash plant.gantry --test Weekly --ignore same-parent --group-by task",
             "gantry clash plant.gantry --test Weekly --check"},
        .run = run};
}

} // namespace gantry
