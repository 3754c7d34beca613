#include "app/cli/commands.h"

#include "app/actions/export_model.h"
#include "app/cli/shared_options.h"
#include "app/document/document.h"
#include "app/exchange/format.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Output runForSchedule(const Arguments& arguments, const Progress& progress)
{
    for (const char* option : {"--where", "--on", "--origin"}) {
        if (arguments.has(option)) {
            throw UsageError(option, "applies to a model, and a .csv file holds the schedule");
        }
    }
    const std::string file = arguments.text("--output");
    const auto document = Document::open(arguments.project(), progress);
    const std::size_t tasks = exportSchedule(withChosenDates(document->snapshot(), arguments), pathFrom(file));
    return {outcomeText(arguments, {{"file", file}, {"tasks", tasks}},
                        fmt::format("Wrote {}: {}.", file, counted(tasks, "task")))};
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const std::string file = arguments.text("--output");
    if (extensionOf(pathFrom(file)) == "csv") {
        return runForSchedule(arguments, progress);
    }
    ModelExportRequest request{
        .file = pathFrom(file), .time = arguments.time("--on"), .origin = arguments.point("--origin")};
    const auto document = Document::open(arguments.project(), progress.part(0, 0.3));
    const Project project = withChosenDates(document->snapshot(), arguments);
    request.objects = pickedObjects(project, arguments);
    const ModelExportResult result = exportModel(project, request, progress.part(0.3, 1));
    const std::string beside =
        result.filesBeside > 0 ? ", with " + counted(result.filesBeside, "file") + " beside it" : "";
    return {outcomeText(arguments, {{"file", file}, {"objects", result.objects}, {"triangles", result.triangles}},
                        fmt::format("Wrote {}: {}, {}{}.", file, counted(result.objects, "object"),
                                    counted(result.triangles, "triangle"), beside)),
            result.warnings};
}

} // namespace

Command exportCommand()
{
    return {.name = "export",
            .topic = Topic::Output,
            .summary = "Write objects as a model file, or the schedule as a table",
            .options = {{"-o,--output", "FILE", "A .glb, .obj or .3ds file, or .csv for the schedule", true},
                        whereOption(false),
                        onOption("Only what is there on that date, where it then is (default: all, as installed)"),
                        datesOption(),
                        {"--origin", "X,Y,Z",
                         "The point that becomes the file's origin, for a site at survey coordinates"}},
            .examples = {"gantry export plant.gantry -o plant.glb",
                         "gantry export plant.gantry -o walls.3ds --where \"name=*wall*\" --on 2028-06-01",
                         "gantry export plant.gantry -o schedule.csv"},
            .run = run};
}

} // namespace gantry
