#include "app/cli/commands.h"

#include "app/cli/schedule_output.h"
#include "core/schedule/task_edits.h"

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    arguments.refuseTogether("--pull", {"--restore"});
    const auto edit = [&](const Project& project) {
        return arguments.has("--restore") ? restoreDatesChange(project)
                                          : rescheduleChange(project, arguments.has("--pull"));
    };
    return runScheduleEdit(arguments, edit, arguments.has("--findings") ? Findings::Compare : Findings::Skip, progress);
}

} // namespace

Command rescheduleCommand()
{
    return {
        .name = "reschedule",
        .topic = Topic::Schedule,
        .summary = "Move tasks later until every dependency is kept",
        .options = {{"--pull", "", "Also move them earlier, as far as predecessors and the data date allow"},
                    {"--restore", "", "Instead, give imported tasks the dates of their file again"},
                    {"--findings", "", "Also say which findings that adds and clears"},
                    dryRunOption()},
        .examples = {"gantry reschedule plant.gantry --dry-run --findings", "gantry reschedule plant.gantry --restore"},
        .run = run};
}

} // namespace gantry
