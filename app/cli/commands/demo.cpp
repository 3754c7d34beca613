#include "app/cli/commands.h"

#include "app/actions/new_project.h"
#include "app/cli/shared_options.h"
#include "app/demo/demo_plant.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"
#include "core/project/summary.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    const auto units = static_cast<int>(arguments.wholeNumber("--units", 1, mostDemoUnits).value_or(1));
    const auto document = newDemoProject(arguments.project(), units, progress, pathFrom(arguments.text("--files")));
    const ProjectSummary summary = summarise(document->snapshot());
    return {outcomeText(arguments,
                        {{"project", document->displayLocation()},
                         {"objects", summary.objects},
                         {"triangles", summary.triangles},
                         {"tasks", summary.tasks}},
                        fmt::format("Made the demo plant in {}: {}, {}, {}. See it with 'gantry open'.",
                                    document->displayLocation(), counted(summary.objects, "object"),
                                    counted(summary.triangles, "triangle"), counted(summary.tasks, "task")))};
}

} // namespace

Command demoCommand()
{
    return {.name = "demo",
            .topic = Topic::Project,
            .summary = "Make a project that holds the demo nuclear plant",
            .options = {{"--units", "N", "How many reactor units (default: 1)"},
                        {"--files", "FOLDER", "Keep the generated 3DS and CSV files there"}},
            .examples = {"gantry demo plant.gantry", "gantry demo large.gantry --units 25",
                         "gantry demo plant.gantry --files samples"},
            .run = run};
}

} // namespace gantry
