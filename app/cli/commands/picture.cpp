#include "app/cli/commands.h"

#include "app/actions/export_picture.h"
#include "app/cli/json_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/shot_options.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"

#include <fmt/format.h>

namespace gantry {
namespace {

std::string seriesText(const std::vector<std::filesystem::path>& files, bool asJson)
{
    Json names = Json::array();
    for (const std::filesystem::path& file : files) {
        names.push_back(pathText(file));
    }
    const std::string range = pathText(files.front()) + (files.size() > 1 ? " to " + pathText(files.back()) : "");
    return asJson ? jsonText({{"files", names}})
                  : printable(fmt::format("Wrote {}: {}.", counted(files.size(), "picture"), range)) + '\n';
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const std::optional<SeriesStep> step = arguments.choice<SeriesStep>("--every");
    refuseTogether(arguments, "--every", {"--on"});
    if (!step && (arguments.has("--from") || arguments.has("--until"))) {
        throw UsageError("picture", "--from and --until bound a series, so give --every too; for one date, give --on");
    }
    const std::string file = arguments.text("--output");
    const std::optional<SiteTime> on = arguments.time("--on");
    const PictureSeries series{step.value_or(SeriesStep::Month), arguments.time("--from"), untilTime(arguments)};
    Shot shot = shotFrom(arguments, {}, largestPictureSide);
    shot.options.backdrop = arguments.has("--transparent") ? Backdrop::Transparent : Backdrop::Day;

    const double opening = step ? 0.02 : 0.2;
    const Project project = Document::open(arguments.project(), progress.part(0, opening))->snapshot();
    const std::optional<SiteTime> ofView = takeView(arguments, project, shot);
    Output output{.warnings = warningsAbout(shot, arguments, project)};
    if (step) {
        output.text = seriesText(exportPictureSeries(project, pathFrom(file), shot, series, progress.part(opening, 1)),
                                 arguments.wantsJson());
    } else {
        exportPicture(project, pathFrom(file), shot, on ? on : ofView, progress.part(opening, 1));
        output.text = outcomeText(arguments, {{"file", file}},
                                  fmt::format("Wrote {}, {} x {} pixels.", file, shot.size.width, shot.size.height));
    }
    return output;
}

} // namespace

Command pictureCommand()
{
    return {.name = "picture",
            .topic = Topic::Output,
            .summary = "Draw the plant on a date, or once a week or month",
            .options = withShotOptions(
                {{"-o,--output", "FILE", "A .png or .jpg file", true},
                 onOption("Show that date (default: the view's, or the finished plant)"),
                 choiceOption<SeriesStep>("--every", "Draw a series, with each date added to the file's name"),
                 {"--from", "DATE", "The series' first date (default: the schedule's start)"},
                 {"--until", "DATE", "Its last (default: the first with the plant finished)"},
                 {"--size", "WxH", "In pixels (default: 1920x1080)"},
                 {"--transparent", "", "Leave out the sky (PNG only)"}},
                "date,legend"),
            .examples = {"gantry picture plant.gantry -o june.png --on 2028-06-01 --title \"June review\"",
                         "gantry picture plant.gantry -o close.png --eye 70,-70,40 --target 0,0,20 --size 3840x2160",
                         "gantry picture plant.gantry -o site.jpg --every month --from 2028-01-01 --until 2028-12-31"},
            .run = run,
            .draws = true};
}

} // namespace gantry
