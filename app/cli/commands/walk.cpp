#include "app/cli/commands.h"

#include "app/cli/json_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/text_output.h"
#include "core/roam/scripted_walk.h"

#include <fmt/core.h>

namespace gantry {
namespace {

WalkScript scriptFrom(const Arguments& arguments)
{
    WalkScript script{.from = *arguments.point("--from"),
                      .waypoints = arguments.points("--to"),
                      .mode = arguments.has("--fly") ? RoamMode::Fly : RoamMode::Walk};
    WalkerSettings& settings = script.settings;
    settings.response = arguments.choice<Response>("--response").value_or(settings.response);
    settings.minDistanceMetres = arguments.number("--min-distance").value_or(settings.minDistanceMetres);
    if (const std::optional<double> degrees = arguments.number("--deflect-step")) {
        settings.deflectStepRadians = glm::radians(*degrees);
    }
    try {
        checkSettings(settings);
    } catch (const Error& error) {
        throw UsageError("walk", error.what());
    }
    return script;
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const WalkScript script = scriptFrom(arguments);
    const WalkResult result = runWalk(Solids(openScene(arguments, progress)), script);
    if (arguments.wantsJson()) {
        Json path = Json::array();
        for (const Vec3& point : result.path) {
            path.push_back(toJson(point));
        }
        return {jsonText({{"reached", result.reached}, {"end", toJson(result.end)}, {"path", std::move(path)}})};
    }
    double metres = 0;
    for (std::size_t step = 1; step < result.path.size(); ++step) {
        metres += glm::distance(result.path[step - 1], result.path[step]);
    }
    if (result.reached) {
        return {fmt::format("Reached {} after {:.1f} m.\n", pointText(result.end), metres)};
    }
    return {fmt::format("Did not get there: stopped at {} after {:.1f} m, {:.1f} m short.\n", pointText(result.end),
                        metres, glm::distance(result.end, script.waypoints.back()))};
}

} // namespace

Command walkCommand()
{
    return {.name = "walk",
            .topic = Topic::Roam,
            .summary = "Walk or fly straight at each waypoint in turn, as the window's walker would",
            .options = {{"--from", "X,Y,Z", "Where the feet start, or with --fly the camera", true},
                        {"--to", "X,Y,Z", "A waypoint; repeat it for more", true, true},
                        onOption("Meet what is present on that date (default: the finished plant)"),
                        datesOption(),
                        {"--fly", "", "Fly, with no gravity"},
                        choiceOption<Response>("--response", "What to do at a wall (default: slide)"),
                        {"--min-distance", "METRES", "How near to come to a face (default: 0.3)"},
                        {"--deflect-step", "DEGREES", "How far each deflection turns (default: 15)"}},
            .examples = {"gantry walk plant.gantry --from=-34,-70,0 --to=-34,-14,0.2 --to=-39,-14,0.2 --on 2030-06-01",
                         "gantry walk plant.gantry --fly --from=-60,0,20 --to 0,0,20 --response stop"},
            .run = run};
}

} // namespace gantry
