#include "app/cli/commands.h"

#include "app/actions/door_edits.h"
#include "app/cli/json_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/project/filter.h"
#include "core/project/name_pattern.h"
#include "core/roam/camera_paths.h"
#include "core/roam/scripted_walk.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

namespace gantry {
namespace {

WalkScript scriptFrom(const Arguments& arguments)
{
    WalkScript script{.from = *arguments.point("--from"),
                      .waypoints = arguments.points("--to"),
                      .mode = arguments.has("--fly") ? RoamMode::Fly : RoamMode::Walk,
                      .run = arguments.has("--run"),
                      .crouch = arguments.has("--crouch"),
                      .openGround = arguments.number("--ground"),
                      .films = arguments.has("--record")};
    WalkerSettings& settings = script.settings;
    const auto read = [&](const char* option, double& setting) {
        setting = arguments.number(option).value_or(setting);
    };
    read("--height", settings.heightMetres);
    read("--width", settings.widthMetres);
    settings.stepMetres = std::min(settings.stepMetres, settings.heightMetres / 2);
    read("--step", settings.stepMetres);
    read("--speed", script.mode == RoamMode::Fly ? settings.flyMetresPerSecond : settings.walkMetresPerSecond);
    read("--min-distance", settings.minDistanceMetres);
    settings.response = arguments.choice<Response>("--response").value_or(settings.response);
    if (const std::optional<double> degrees = arguments.number("--deflect-step")) {
        settings.deflectStepRadians = glm::radians(*degrees);
    }
    settings.gravity = !arguments.has("--no-gravity");
    settings.collides = !arguments.has("--no-collision");
    try {
        checkSettings(settings);
    } catch (const Error& error) {
        throw UsageError("walk", error.what());
    }
    for (const char* option : {"--record", "--doors"}) {
        if (arguments.has(option) && trimmed(arguments.text(option)).empty()) {
            throw UsageError(option, "it must not be blank");
        }
    }
    return script;
}

/// The finished plant is the last moment of the schedule, if there is one.
std::vector<CameraKey> dated(std::vector<CameraKey> film, const Scene& scene)
{
    const std::optional<Period> period = schedulePeriod(scene.project());
    for (CameraKey& key : film) {
        if (scene.time() != endOfTime) {
            key.date = scene.time();
        } else if (period) {
            key.date = period->finish;
        }
    }
    return film;
}

std::string jsonOf(const WalkResult& result, const Project& project)
{
    Json path = Json::array();
    for (const Vec3& point : result.path) {
        path.push_back(toJson(point));
    }
    Json rides = Json::array();
    for (const ElevatorRide& ride : result.rides) {
        rides.push_back({{"elevator", ride.elevator}, {"from", ride.fromHeight}, {"to", ride.toHeight}});
    }
    return jsonText({{"reached", result.reached},
                     {"end", toJson(result.end)},
                     {"blocked_by", result.obstacle ? Json(project.at(*result.obstacle).name) : Json()},
                     {"rides", std::move(rides)},
                     {"path", std::move(path)}});
}

std::string wordsOf(const WalkResult& result, const WalkScript& script, const Project& project)
{
    std::string text;
    for (const ElevatorRide& ride : result.rides) {
        text += ride.fromHeight == ride.toHeight
                    ? fmt::format("{} turned back: its shaft is blocked.\n", printable(ride.elevator))
                    : fmt::format("Rode {} from {} to {} m.\n", printable(ride.elevator), metresText(ride.fromHeight),
                                  metresText(ride.toHeight));
    }
    double metres = 0;
    for (std::size_t step = 1; step < result.path.size(); ++step) {
        metres += glm::distance(result.path[step - 1], result.path[step]);
    }
    if (result.reached) {
        return text + fmt::format("Reached {} after {:.1f} m and {:.0f} s.\n", pointText(result.end), metres,
                                  static_cast<double>(result.path.size() - 1) * Walker::stepSeconds);
    }
    text += fmt::format("Did not get there: stopped at {} after {:.1f} m, {:.1f} m short.\n", pointText(result.end),
                        metres, glm::distance(result.end, script.waypoints.back()));
    if (result.obstacle) {
        text += fmt::format("In the way: {}. If that is a door, pass --doors or mark it with `gantry doors`.\n",
                            printable(project.at(*result.obstacle).name));
    }
    return text;
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const WalkScript script = scriptFrom(arguments);
    Output output;
    Scene scene = openScene(arguments, progress);
    if (arguments.has("--doors")) {
        Project opened = scene.project();
        const std::vector<ObjectId> doors = selectObjects(opened, arguments.text("--doors"));
        if (doors.empty()) {
            output.warnings.emplace_back("--doors picks no object");
        }
        markDoors(opened, doors, true);
        scene.setProject(std::move(opened));
    }
    const WalkResult result = runWalk(scene, script);
    // Settling on to the floor takes it no further than a step.
    if (glm::distance(result.path.front(), script.from) > script.settings.stepMetres + 0.05) {
        output.warnings.push_back(
            fmt::format("there is no room at {}, so the walk starts at the nearest free place, {}",
                        pointText(script.from), pointText(result.path.front())));
    }
    output.text = arguments.wantsJson() ? jsonOf(result, scene.project()) : wordsOf(result, script, scene.project());
    if (script.films) {
        Document::open(arguments.project(), progress)->commit([&](const Project& project) {
            return recordCameraPathChange(project, arguments.text("--record"), dated(result.film, scene));
        });
        if (!arguments.wantsJson()) {
            output.text += fmt::format("Recorded it as the camera path '{}'.\n", printable(arguments.text("--record")));
        }
    }
    return output;
}

} // namespace

Command walkCommand()
{
    return {.name = "walk",
            .topic = Topic::Roam,
            .summary = "Walk or fly straight at each waypoint in turn, as the window's walker would",
            .options = {{"--from", "X,Y,Z", "Where the feet start, or with --fly the camera", true},
                        {"--to", "X,Y,Z", "A waypoint; repeat it for more. In an elevator, its height picks the floor",
                         true, true},
                        onOption("Meet what is present on that date (default: the finished plant)"),
                        datesOption(),
                        {"--fly", "", "Fly, with no gravity"},
                        {"--run", "", "Go three times as fast"},
                        {"--crouch", "", "Go at three fifths of the height and half the speed"},
                        {"--height", "METRES", "The body's height (default: 1.8)"},
                        {"--width", "METRES", "The body's width (default: 0.6)"},
                        {"--step", "METRES", "The highest step that it climbs (default: 0.3)"},
                        {"--speed", "M/S", "Its speed (default: 1.4, or 4 with --fly)"},
                        choiceOption<Response>("--response", "What to do at a wall (default: slide)"),
                        {"--min-distance", "METRES", "How near to come to a face (default: 0.3)"},
                        {"--deflect-step", "DEGREES", "How far each deflection turns (default: 15)"},
                        {"--doors", "EXPR", "Pass through these objects too, on this walk only"},
                        {"--ground", "Z", "Where the model ends, walk on level ground at this height"},
                        {"--no-gravity", "", "Keep the body, but float straight at each waypoint"},
                        {"--no-collision", "", "Pass through all but floors"},
                        {"--record", "NAME", "Save the walk as a camera path, in place of any of that name"}},
            .examples = {"gantry walk plant.gantry --from=-34,-70,0 --to=-34,-14,0.2 --to=-39,-14,0.2 --on 2030-06-01",
                         "gantry walk plant.gantry --from=-34,-7,0.2 --to=-39,-7,0.2 --to=-34,-7,16.2 --record Ride",
                         "gantry walk plant.gantry --fly --from=-60,0,20 --to 0,0,20 --response stop"},
            .run = run};
}

} // namespace gantry
