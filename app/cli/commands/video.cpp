#include "app/cli/commands.h"

#include "app/actions/export_video.h"
#include "app/cli/json_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/shot_options.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"
#include "core/roam/camera_paths.h"

#include <fmt/format.h>

namespace gantry {
namespace {

FilmPlan planFrom(const Arguments& arguments, VideoFormat format)
{
    refuseTogether(arguments, "--path", {"--orbit", "--eye", "--target"});
    refuseTogether(arguments, "--on", {"--from", "--until"});
    FilmPlan plan = usualFilm(format);
    plan.shot = shotFrom(arguments, plan.shot, largestVideoSide);
    plan.orbitDegrees = arguments.number("--orbit").value_or(0);
    plan.seconds = numberWithin(arguments, "--seconds", 0, longestPathSeconds);
    plan.framesPerSecond = numberWithin(arguments, "--fps", 0, mostFramesPerSecond).value_or(plan.framesPerSecond);
    plan.from = arguments.has("--on") ? arguments.time("--on") : fromTime(arguments);
    plan.until = arguments.has("--on") ? plan.from : untilTime(arguments);
    return plan;
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const std::string file = arguments.text("--output");
    FilmPlan plan = planFrom(arguments, videoFormatOf(pathFrom(file)));
    const Project project = Document::open(arguments.project(), progress.part(0, 0.01))->snapshot();
    takeView(arguments, project, plan.shot);
    if (arguments.has("--path")) {
        plan.path = cameraPathNamed(project, arguments.text("--path"));
    }
    const VideoResult video = exportVideo(project, pathFrom(file), plan, progress.part(0.01, 1));

    Output output{.warnings = warningsAbout(plan.shot, arguments, project)};
    const auto [width, height] = video.size;
    if (video.size != plan.shot.size) {
        output.warnings.push_back(
            fmt::format("players need an MP4's sides to be even, so it is {}x{}; a GIF can be odd", width, height));
    }
    if (project.tasks().empty() && !plan.path && plan.orbitDegrees == 0) {
        output.warnings.emplace_back("the project has no schedule, so nothing moves; try --orbit 360");
    }
    const double seconds = video.frames / plan.framesPerSecond;
    output.text =
        arguments.wantsJson()
            ? jsonText({{"file", file},
                        {"frames", video.frames},
                        {"seconds", seconds},
                        {"fps", plan.framesPerSecond},
                        {"width", width},
                        {"height", height}})
            : printable(fmt::format("Wrote {}: {:.4g} s, {} of {} x {} pixels.", file, seconds,
                                    counted(static_cast<std::size_t>(video.frames), "frame"), width, height)) +
                  '\n';
    return output;
}

} // namespace

Command videoCommand()
{
    return {.name = "video",
            .topic = Topic::Output,
            .summary = "Film the plant being built, as MP4 or GIF",
            .options = withShotOptions(
                {{"-o,--output", "FILE", "A .mp4 or .gif file", true},
                 {"--seconds", "N", "Its length (default: the path's, or 20)"},
                 {"--fps", "N", "Frames a second (default: 25, or 10 for a GIF)"},
                 {"--size", "WxH", "In pixels (default: 1280x720, or 800x450 for a GIF)"},
                 {"--from", "DATE", "The first frame's date (default: the path's, or the schedule's start)"},
                 {"--until", "DATE", "The last frame's (default: the path's, or the schedule's finish)"},
                 onOption("Stay on that date"),
                 {"--path", "NAME", "Follow a saved camera path, and its dates"},
                 {"--orbit", "DEGREES", "Circle what the camera looks at, anticlockwise"}},
                "all"),
            .examples = {"gantry video plant.gantry -o build.mp4 --seconds 30 --orbit 90",
                         "gantry video plant.gantry -o lift.gif --from 2029-10-24 --until 2029-10-24 --seconds 6",
                         "gantry video plant.gantry -o tour.mp4 --path Tour --size 1920x1080 --title \"Unit 1\""},
            .run = run,
            .draws = true};
}

} // namespace gantry
