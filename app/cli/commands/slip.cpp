#include "app/cli/commands.h"

#include "app/cli/schedule_output.h"
#include "core/schedule/task_edits.h"
#include "core/schedule/task_queries.h"

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    arguments.refuseTogether("--check", {"--no-findings"});
    const Slip slip{*spanFrom(arguments, "--by"), arguments.has("--takes-longer"), successorsFrom(arguments)};
    const auto edit = [&](const Project& project) {
        return slipTaskChange(project, taskWithCode(project, arguments.text("--task")).id, slip);
    };
    return runScheduleEdit(arguments, edit, arguments.has("--no-findings") ? Findings::Skip : Findings::Compare,
                           progress);
}

} // namespace

Command slipCommand()
{
    return {.name = "slip",
            .topic = Topic::Schedule,
            .summary = "Slip a task, and see what moves and which findings come and go",
            .options = {{"--task", "ID", "The task, or a summary for all its unfinished tasks", true},
                        {"--by", "SPAN", "Weeks, working days or working hours: 2w, 3d, 4h; --by=-3d is earlier", true},
                        {"--takes-longer", "", "Move only its finish"},
                        successorsOption(),
                        dryRunOption(),
                        {"--check", "", "If it adds a finding, save nothing and exit with 3"},
                        {"--no-findings", "", "Skip the rehearsal and the clash tests"}},
            .examples = {"gantry slip plant.gantry --task E140 --by 2w --dry-run",
                         "gantry slip plant.gantry --task E140 --by 3d --takes-longer --check"},
            .run = run};
}

} // namespace gantry
