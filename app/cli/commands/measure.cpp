#include "app/cli/commands.h"

#include "app/cli/json_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/text_output.h"
#include "core/project/filter.h"
#include "core/scene/shortest_distance.h"

#include <fmt/format.h>

namespace gantry {
namespace {

std::vector<ObjectBody> sideOf(const Scene& scene, const Solids& solids, const Arguments& arguments,
                               const std::string& option)
{
    std::vector<ObjectId> objects = selectObjects(scene.project(), arguments.text(option));
    const bool picksAny = !objects.empty();
    if (arguments.has("--on")) {
        std::erase_if(objects, [&](ObjectId object) { return !scene.isPresent(scene.itemOf(object).value()); });
    }
    if (objects.empty()) {
        throw Error({.place = option,
                     .cause = fmt::format("'{}' picks no object{}", arguments.text(option),
                                          picksAny ? " that is there on that date" : "")});
    }
    return bodiesOf(scene, solids, objects);
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const Scene scene = openScene(arguments, progress.part(0, 0.5));
    const Solids solids(scene);
    const std::vector<ObjectBody> a = sideOf(scene, solids, arguments, "--a");
    const std::optional<ObjectGap> found =
        shortestDistance(a, sideOf(scene, solids, arguments, "--b"), progress.part(0.5, 1));
    if (!found) {
        throw Error({.cause = "--a and --b pick the same object, so there is nothing to measure to"});
    }
    const std::string& aName = scene.project().at(found->a).name;
    const std::string& bName = scene.project().at(found->b).name;
    const Gap& gap = found->gap;
    if (arguments.wantsJson()) {
        return {jsonText({{"distance", gap.metres},
                          {"a", aName},
                          {"b", bName},
                          {"a_id", found->a.value},
                          {"b_id", found->b.value},
                          {"from", toJson(gap.onA)},
                          {"to", toJson(gap.onB)},
                          {"parts", toJson(gap.onB - gap.onA)}})};
    }
    return {printable(gap.metres == 0
                          ? fmt::format("'{}' touches or crosses '{}' at {}.", aName, bName, pointText(gap.onA))
                          : fmt::format("{} m, from '{}' at {} to '{}' at {}.", metresText(gap.metres), aName,
                                        pointText(gap.onA), bName, pointText(gap.onB))) +
            '\n'};
}

} // namespace

Command measureCommand()
{
    return {.name = "measure",
            .topic = Topic::Check,
            .summary = "Find the shortest distance between two objects, or two sets of them",
            .options = {{"--a", "EXPR", "From the nearest of these objects", true},
                        {"--b", "EXPR", "To the nearest of these", true},
                        onOption("Only what is there on that date, where it then is (default: all, as installed)"),
                        datesOption()},
            .examples = {"gantry measure plant.gantry --a \"name=*cable riser\" --b \"name=*column*\""},
            .run = run};
}

} // namespace gantry
