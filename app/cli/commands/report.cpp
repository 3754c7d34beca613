#include "app/cli/commands.h"

#include "app/actions/export_report.h"
#include "app/cli/shared_options.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"

#include <fmt/core.h>

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    const std::string file = arguments.text("--output");
    ReportRequest request{.file = pathFrom(file), .time = arguments.time("--on")};
    const auto document = Document::open(arguments.project(), progress.part(0, 0.1));
    request.revision = document->revision();
    const ReportResult result =
        exportReport(withChosenDates(document->snapshot(), arguments), request, progress.part(0.1, 1));
    const auto pages = static_cast<std::size_t>(result.pages);
    return {
        outcomeText(arguments, {{"file", file}, {"pages", pages}, {"phases", result.phases}},
                    fmt::format("Wrote {}: {} on {}.", file, counted(result.phases, "phase"), counted(pages, "page")))};
}

} // namespace

Command reportCommand()
{
    return {.name = "report",
            .topic = Topic::Output,
            .summary = "Write the construction sequence, with a picture of each phase",
            .options = {{"-o,--output", "FILE", "A .pdf file", true},
                        {.names = "--kind", .value = "WORD", .help = "Which report", .choices = {"sequence"}},
                        onOption("Show that date on the cover and mark it on the overview"),
                        datesOption()},
            .examples = {"gantry report plant.gantry -o sequence.pdf"},
            .run = run,
            .draws = true};
}

} // namespace gantry
