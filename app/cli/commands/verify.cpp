#include "app/cli/commands.h"

#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "core/base/number_text.h"
#include "db/maintenance.h"

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    const std::vector<std::string> problems = verifyProject(arguments.project(), progress);
    std::string text = problems.empty() ? "The project is sound.\n" : counted(problems.size(), "problem") + ":\n";
    for (const std::string& problem : problems) {
        text += "  " + printable(problem) + '\n';
    }
    return {.text = arguments.wantsJson() ? jsonText({{"ok", problems.empty()}, {"problems", problems}}) : text,
            .failsCheck = arguments.has("--check") && !problems.empty()};
}

} // namespace

Command verifyCommand()
{
    return {.name = "verify",
            .topic = Topic::Team,
            .summary = "Check that every record, mesh and revision is sound",
            .options = {{"--check", "", "Exit with status 3 if there is a problem"}},
            .examples = {"gantry verify plant.gantry --check"},
            .run = run};
}

} // namespace gantry
