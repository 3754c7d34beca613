#include "app/cli/commands.h"

#include "app/actions/film/path_cameras.h"
#include "app/actions/film/shot.h"
#include "app/cli/path_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/shot_options.h"
#include "app/document/document.h"
#include "app/render/saved_view.h"
#include "core/project/named_records.h"
#include "core/roam/camera_paths.h"
#include "core/roam/camera_track.h"
#include "core/roam/path_shaping.h"
#include "core/schedule/task_queries.h"

namespace gantry {
namespace {

void checkUsage(const Arguments& arguments)
{
    const std::vector<std::string> jobs{"--through", "--orbit", "--at", "--remove-key", "--slow-for"};
    for (auto job = jobs.begin(); job != jobs.end(); ++job) {
        arguments.refuseTogether(*job, {job + 1, jobs.end()});
    }
    arguments.refuseTogether("--on", {"--from", "--until"});
    arguments.refuseTogether("--slow-for", {"--on", "--from", "--until"});
    for (const char* option : {"--view", "--eye", "--target"}) {
        if (arguments.has(option) && !arguments.has("--orbit") && !arguments.has("--at") &&
            !arguments.has("--slow-for")) {
            throw UsageError(option, "say what the camera is for, with --at, --orbit or --slow-for");
        }
    }
    if (trimmed(arguments.text("NAME")).empty()) {
        throw UsageError("path", "a camera path needs a name");
    }
}

Shot shotOf(const Arguments& arguments, const Project& project)
{
    Shot shot{.eye = arguments.point("--eye"), .target = arguments.point("--target")};
    takeView(arguments, project, shot);
    return shot;
}

bool givesCamera(const Arguments& arguments)
{
    return arguments.has("--view") || arguments.has("--eye") || arguments.has("--target");
}

/// What is not given stays as the path has it at that moment.
CameraKey keyAt(double seconds, const CameraPath& path, const Arguments& arguments, const Project& project)
{
    Shot shot = shotOf(arguments, project);
    const std::optional<SiteTime> ofView = takeView(arguments, project, shot);
    if (!shot.camera && !path.keys.empty()) {
        shot.camera = cameraOf(CameraTrack(path).at(seconds));
    }
    const CameraKey* same = keyNear(path, seconds);
    const std::optional<SiteTime> kept = same != nullptr ? same->date : std::nullopt;
    CameraKey key =
        keyFrom(cameraOf(shot, shot.camera ? Scene() : Scene(project)), arguments.has("--on") ? arguments.time("--on")
                                                                        : ofView              ? ofView
                                                                                              : kept);
    key.seconds = seconds;
    return key;
}

CameraPath madeAnew(const Arguments& arguments, const Project& project, std::optional<double> seconds)
{
    if (arguments.has("--orbit")) {
        const CameraKey start = keyFrom(orbitCameraOf(shotOf(arguments, project), Scene(project)));
        return orbitFrom(start, *arguments.number("--orbit"), seconds.value_or(usualOrbitSeconds));
    }
    std::vector<CameraKey> keys;
    for (const std::string& name : arguments.texts("--through")) {
        keys.push_back(keyFrom(viewNamed(project, name)));
    }
    const double usual = usualLegSeconds * static_cast<double>(std::max<std::size_t>(keys.size(), 2) - 1);
    return pathThrough(std::move(keys), seconds.value_or(usual));
}

CameraPath withChosenDates(CameraPath path, const Arguments& arguments, const Project& project)
{
    if (arguments.has("--on") && !arguments.has("--at")) {
        return runningThrough(std::move(path), {*arguments.time("--on"), *arguments.time("--on")});
    }
    if (!arguments.has("--from") && !arguments.has("--until")) {
        return path;
    }
    const std::optional<Period> usual = datesOf(path) ? datesOf(path) : schedulePeriod(project);
    if (!usual) {
        throw Error({.cause = "the project has no schedule, so a path has no dates to run through"});
    }
    const Period dates{arguments.time("--from", startOfWork).value_or(usual->start),
                       arguments.time("--until", endOfWork).value_or(usual->finish)};
    if (dates.finish < dates.start) {
        throw UsageError("--until", "the path would end before it starts, on " + formatTime(dates.start));
    }
    return runningThrough(std::move(path), dates);
}

CameraPath edited(const Arguments& arguments, const Project& project)
{
    const std::string name = arguments.text("NAME");
    const std::optional<double> seconds = arguments.numberWithin("--seconds", 0, longestPathSeconds);
    const auto* stored = findNamed<CameraPath>(project, name);
    CameraPath path;
    if (arguments.has("--through") || arguments.has("--orbit")) {
        path = madeAnew(arguments, project, seconds);
    } else if (const std::optional<double> at = arguments.number("--at")) {
        path = stored != nullptr ? *stored : CameraPath{.smooth = true};
        path = withKey(path, keyAt(*at, path, arguments, project));
    } else if (const auto number = arguments.wholeNumber("--remove-key", 1, 1'000'000)) {
        path = withoutKey(cameraPathNamed(project, name), static_cast<std::size_t>(*number - 1));
    } else {
        path = cameraPathNamed(project, name);
    }
    if (arguments.has("--slow-for")) {
        const Period lift = liftPeriod(project, taskWithCode(project, arguments.text("--slow-for")).id);
        const auto watching = givesCamera(arguments)
                                  ? std::optional(keyFrom(cameraOf(shotOf(arguments, project), Scene(project))))
                                  : std::nullopt;
        path = slowedFor(withDates(path, project), lift, seconds.value_or(usualLiftSeconds), watching);
    } else if (seconds) {
        path = lasting(std::move(path), *seconds);
    }
    path = withChosenDates(std::move(path), arguments, project);
    path.id = stored != nullptr ? stored->id : CameraPathId();
    path.name = stored != nullptr ? stored->name : name;
    path.smooth = arguments.has("--motion") ? arguments.text("--motion") == "smooth" : path.smooth;
    return path;
}

Output run(const Arguments& arguments, const Progress& progress)
{
    checkUsage(arguments);
    const auto document = Document::open(arguments.project(), progress);
    // One who may only read can still list a path.
    const Project before = document->snapshot();
    if (!saveCameraPathChange(before, edited(arguments, before)).empty()) {
        document->commit(
            [&](const Project& project) { return saveCameraPathChange(project, edited(arguments, project)); });
    }
    return {pathKeysText(cameraPathNamed(document->snapshot(), arguments.text("NAME")), arguments.wantsJson())};
}

} // namespace

Command pathCommand()
{
    return {.name = "path",
            .topic = Topic::Output,
            .summary = "Make or change a camera path for a film, and list its keys",
            .options = {{"NAME", "NAME", "The path", true},
                        {.names = "--through",
                         .value = "VIEW",
                         .help = "Make it anew through saved views, with their dates (repeat it)",
                         .repeats = true},
                        {"--orbit", "DEGREES", "Make it anew as an orbit, anticlockwise"},
                        {"--at", "SECONDS", "Add a key at that moment, or change the one there"},
                        {"--remove-key", "N", "Remove that key"},
                        {"--slow-for", "TASK", "Slow down for the task's lift, or else for the whole task"},
                        {"--seconds", "N", "The path's length, or with --slow-for, the lift's (default: 5)"},
                        {"--view", "NAME", "The camera for --orbit, --at or --slow-for, as a saved view"},
                        {"--eye", "X,Y,Z", "Or where that camera is"},
                        {"--target", "X,Y,Z", "And what it looks at"},
                        onOption("The key's date, or without --at, the whole path's"),
                        {"--from", "DATE", "Let the date run evenly from this one"},
                        {"--until", "DATE", "To this one"},
                        {.names = "--motion",
                         .value = "WORD",
                         .help = "Curve through the keys, or go straight between them",
                         .choices = {"smooth", "straight"}}},
            .examples = {"gantry path plant.gantry Tour --orbit 180 --seconds 20",
                         "gantry path plant.gantry Tour --slow-for E270 --eye 110,-190,90 --target 25,-5,58",
                         "gantry path plant.gantry Visit --through Gate --through Reactor --on 2029-08-01"},
            .run = run};
}

} // namespace gantry
