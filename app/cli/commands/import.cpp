#include "app/cli/commands.h"

#include "app/actions/import_files.h"
#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"

#include <fmt/core.h>

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    ImportRequest request{.name = arguments.text("--name"),
                          .reading = {.unit = arguments.choice<LengthUnit>("--unit"),
                                      .up = arguments.choice<UpAxis>("--up"),
                                      .encoding = arguments.text("--encoding"),
                                      .dateOrder = arguments.choice<DateOrder>("--date-order")},
                          .asBaseline = arguments.has("--as-baseline"),
                          .dryRun = arguments.has("--dry-run")};
    for (const std::string& file : arguments.texts("FILE")) {
        request.files.push_back(pathFrom(file));
    }
    const ImportResult result = importFiles(arguments.project(), request, progress);

    Output output{.warnings = result.warnings};
    if (arguments.wantsJson()) {
        output.text = jsonText({{"added", result.added},
                                {"changed", result.changed},
                                {"removed", result.removed},
                                {"warnings", result.warnings}});
        return output;
    }
    for (const std::string& note : result.notes) {
        output.text += printable(note) + '\n';
    }
    output.text += fmt::format("Objects and tasks: {} added, {} changed, {} removed{}\n", formatCount(result.added),
                               formatCount(result.changed), formatCount(result.removed),
                               request.dryRun ? " (a dry run, so nothing was saved)" : "");
    return output;
}

} // namespace

Command importCommand()
{
    return {.name = "import",
            .topic = Topic::Import,
            .summary = "Add or refresh models and schedules, making the project if there is none",
            .options = {{"FILE", "FILE", "3DS models and CSV schedules", true, true},
                        {"--name", "NAME", "Names the model (default: its file's stem), or a further schedule"},
                        choiceOption<LengthUnit>("--unit", "The model's unit of length (default: as last time, or m)"),
                        choiceOption<UpAxis>("--up", "The model's vertical axis (default: as last time, or z)"),
                        {"--encoding", "NAME", "Of text that is not UTF-8, such as windows-1251 or GBK"},
                        choiceOption<DateOrder>("--date-order", "Settles dates such as 01/02/2027"),
                        {"--as-baseline", "", "Take the schedule's dates as the baseline"},
                        {"--dry-run", "", "Say what would change, and save nothing"}},
            .examples = {"gantry import plant.gantry site.3ds schedule.csv",
                         "gantry import plant.gantry steel-week-12.3ds --name steel --unit mm",
                         "gantry import postgresql://planner@localhost/unit3 schedule.csv --date-order dmy"},
            .run = run};
}

} // namespace gantry
