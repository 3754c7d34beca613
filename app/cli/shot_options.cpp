#include "app/cli/shot_options.h"

#include "app/actions/export_picture.h"
#include "app/cli/shared_options.h"
#include "app/exchange/time_parser.h"
#include "app/render/captions.h"
#include "app/render/saved_view.h"
#include "core/base/path_text.h"

#include <fmt/format.h>

namespace gantry {
namespace {

PixelSize sizeFrom(const std::string& text, int largestSide)
{
    const std::optional<std::vector<double>> sides = numbersIn(text, "xX*, ");
    const auto fits = [&](double side) {
        return side == std::floor(side) && side >= smallestPictureSide && side <= largestSide;
    };
    if (!sides || sides->size() != 2 || !std::ranges::all_of(*sides, fits)) {
        throw UsageError("--size", fmt::format("'{}' is not a size such as 1920x1080, with each side from {} to {}",
                                               text, smallestPictureSide, largestSide));
    }
    return {static_cast<int>(sides->front()), static_cast<int>(sides->back())};
}

std::set<Overlay> overlaysFrom(const std::string& text)
{
    std::set<Overlay> overlays;
    for (const QString& word : QString::fromStdString(text).toLower().split(',')) {
        const std::string name = word.trimmed().toStdString();
        if (const std::optional<Overlay> overlay = fromWord<Overlay>(name)) {
            overlays.insert(*overlay);
        } else if (name == "all") {
            overlays = everyOverlay();
        } else if (name != "none") {
            throw UsageError("--overlays",
                             fmt::format("'{}' is none of date, week, progress, tasks, legend, all and none", name));
        }
    }
    return overlays;
}

std::optional<SiteTime> timeFrom(const Arguments& arguments, const std::string& option, std::chrono::seconds timeOfDay)
{
    return arguments.time(option) ? std::optional(parseTime(arguments.text(option), timeOfDay)) : std::nullopt;
}

} // namespace

std::vector<Option> withShotOptions(std::vector<Option> own, const std::string& usualOverlays)
{
    own.insert(
        own.end(),
        {{"--view", "NAME", "Use a saved view's camera, and what it hides, cuts and colours"},
         {"--eye", "X,Y,Z", "Where the camera is"},
         {"--target", "X,Y,Z", "What it looks at"},
         datesOption(),
         {"--late-early", "", "Colour the objects whose tasks finish later or earlier than the baseline"},
         {"--colour-by", "PROPERTY", "Colour the objects by that property"},
         {"--overlays", "LIST", "Of date,week,progress,tasks,legend, or all or none (default: " + usualOverlays + ")"},
         {"--no-legend", "", "The same as --overlays none"},
         {"--title", "TEXT", "Write this at the top right"},
         {"--logo", "FILE", "Put this PNG or JPEG there, in place of the project's logo"},
         {"--no-logo", "", "Leave out the project's logo"}});
    return own;
}

Shot shotFrom(const Arguments& arguments, Shot usual, int largestSide)
{
    refuseTogether(arguments, "--no-legend", {"--overlays"});
    refuseTogether(arguments, "--no-logo", {"--logo"});
    Shot shot = std::move(usual);
    if (arguments.has("--size")) {
        shot.size = sizeFrom(arguments.text("--size"), largestSide);
    }
    if (arguments.has("--overlays") || arguments.has("--no-legend")) {
        shot.overlays = overlaysFrom(arguments.has("--overlays") ? arguments.text("--overlays") : "none");
    }
    shot.eye = arguments.point("--eye");
    shot.target = arguments.point("--target");
    shot.baselineDates = arguments.text("--dates") == "baseline";
    shot.lateAndEarly = arguments.has("--late-early");
    shot.appearance.colourBy = arguments.text("--colour-by");
    shot.title = arguments.text("--title");
    shot.showsLogo = !arguments.has("--no-logo");
    shot.logoFile = pathFrom(arguments.text("--logo"));
    return shot;
}

std::optional<SiteTime> takeView(const Arguments& arguments, const Project& project, Shot& shot)
{
    if (!arguments.has("--view")) {
        return std::nullopt;
    }
    const SavedView& view = viewNamed(project, arguments.text("--view"));
    shot.camera = cameraOf(view);
    shot.appearance = view.appearance();
    if (arguments.has("--colour-by")) {
        shot.appearance.colourBy = arguments.text("--colour-by");
    }
    return view.date;
}

std::vector<std::string> warningsAbout(const Shot& shot, const Arguments& arguments, const Project& project)
{
    std::vector<std::string> warnings;
    if (project.objects().empty()) {
        warnings.emplace_back("the project has no model, so there is nothing to see");
    }
    const bool asked =
        arguments.has("--title") || arguments.has("--logo") || (arguments.has("--overlays") && !shot.overlays.empty());
    if (asked && !hasRoomForCaptions({shot.size.width, shot.size.height})) {
        warnings.emplace_back("under 320x180 there is no room for overlays, a title or a logo");
    }
    return warnings;
}

std::optional<SiteTime> fromTime(const Arguments& arguments)
{
    return timeFrom(arguments, "--from", startOfWork);
}

std::optional<SiteTime> untilTime(const Arguments& arguments)
{
    return timeFrom(arguments, "--until", endOfWork);
}

std::optional<double> numberWithin(const Arguments& arguments, const std::string& option, double above, double most)
{
    const std::optional<double> number = arguments.number(option);
    if (number && !(*number > above && *number <= most)) {
        throw UsageError(option,
                         fmt::format("'{}' must be more than {}, and at most {}", arguments.text(option), above, most));
    }
    return number;
}

void refuseTogether(const Arguments& arguments, const std::string& option, const std::vector<std::string>& others)
{
    for (const std::string& other : others) {
        if (arguments.has(option) && arguments.has(other)) {
            throw UsageError(option, "give this or " + other + ", not both");
        }
    }
}

} // namespace gantry
