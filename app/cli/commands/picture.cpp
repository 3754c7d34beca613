#include "app/cli/commands.h"

#include "app/actions/export_picture.h"
#include "app/cli/shared_options.h"
#include "app/document/document.h"
#include "core/base/path_text.h"

#include <fmt/core.h>

namespace gantry {
namespace {

PixelSize sizeFrom(const std::string& text)
{
    const std::optional<std::vector<double>> sides = numbersIn(text, "xX*, ");
    const auto fits = [](double side) {
        return side == std::floor(side) && side >= smallestPictureSide && side <= largestPictureSide;
    };
    if (!sides || sides->size() != 2 || !std::ranges::all_of(*sides, fits)) {
        throw UsageError("--size", fmt::format("'{}' is not a size such as 1920x1080, with each side from {} to {}",
                                               text, smallestPictureSide, largestPictureSide));
    }
    return {static_cast<int>(sides->front()), static_cast<int>(sides->back())};
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const std::string file = arguments.text("--output");
    PictureRequest request{.file = pathFrom(file),
                           .time = arguments.time("--on"),
                           .eye = arguments.point("--eye"),
                           .target = arguments.point("--target"),
                           .legend = !arguments.has("--no-legend"),
                           .baselineDates = arguments.text("--dates") == "baseline",
                           .lateAndEarly = arguments.has("--late-early")};
    if (arguments.has("--size")) {
        request.size = sizeFrom(arguments.text("--size"));
    }
    const auto document = Document::open(arguments.project(), progress.part(0, 0.3));
    exportPicture(document->snapshot(), request, progress.part(0.3, 1));
    return {outcomeText(arguments, {{"file", file}},
                        fmt::format("Wrote {}, {} x {} pixels.", file, request.size.width, request.size.height)),
            document->snapshot().objects().empty()
                ? std::vector<std::string>{"the project has no model, so the picture is blank"}
                : std::vector<std::string>()};
}

} // namespace

Command pictureCommand()
{
    return {
        .name = "picture",
        .topic = Topic::Output,
        .summary = "Draw the plant on a date",
        .options = {{"-o,--output", "FILE", "A .png or .jpg file", true},
                    onOption("Show that date (default: the finished plant)"),
                    datesOption(),
                    {"--late-early", "", "Colour the objects whose tasks finish later or earlier than the baseline"},
                    {"--size", "WxH", "In pixels (default: 1920x1080)"},
                    {"--eye", "X,Y,Z", "Where the camera is"},
                    {"--target", "X,Y,Z", "What it looks at"},
                    {"--no-legend", "", "Leave out the date and the legend"}},
        .examples = {"gantry picture plant.gantry -o june.png --on 2028-06-01",
                     "gantry picture plant.gantry -o close.png --eye 70,-70,40 --target 0,0,20 --size 3840x2160"},
        .run = run,
        .draws = true};
}

} // namespace gantry
