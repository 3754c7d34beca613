#include "app/cli/commands.h"

#include "app/actions/scene_edits.h"
#include "app/cli/json_output.h"
#include "app/cli/shared_options.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/project/installed_bounds.h"
#include "core/project/object_copies.h"

#include <fmt/format.h>

namespace gantry {
namespace {

std::array<int, 3> gridOf(const Arguments& arguments)
{
    std::vector<double> counts = numbersIn(arguments.text("--grid"), ",x").value_or(std::vector<double>());
    const auto isCount = [](double count) {
        return count >= 1 && count <= mostArrayPlaces && count == std::floor(count);
    };
    if (counts.size() < 2 || counts.size() > 3 || !std::ranges::all_of(counts, isCount)) {
        throw UsageError("--grid", fmt::format("'{}' is not a grid; write how many along X and Y, and perhaps Z, such "
                                               "as 4,3, each from 1 to {}",
                                               arguments.text("--grid"), formatCount(mostArrayPlaces)));
    }
    counts.push_back(1);
    return {static_cast<int>(counts[0]), static_cast<int>(counts[1]), static_cast<int>(counts[2])};
}

void checkUsage(const Arguments& arguments)
{
    const bool circles = arguments.has("--around");
    if (circles ? arguments.has("--step") || arguments.has("--grid") || !arguments.has("--count")
                : arguments.has("--angle") || arguments.has("--keep-heading") ||
                      (arguments.has("--grid") && arguments.has("--count")) ||
                      ((arguments.has("--grid") || arguments.has("--count")) && !arguments.has("--step"))) {
        throw UsageError("duplicate", "give --step alone for one copy, --count and --step for a row, --grid and --step "
                                      "for a grid, or --count and --around for a circle");
    }
}

std::vector<Pose> shiftsOf(const Arguments& arguments, const Box& bounds)
{
    const Vec3 step = arguments.point("--step").value_or(Vec3(0));
    const auto count = static_cast<int>(arguments.wholeNumber("--count", 2, mostArrayPlaces).value_or(0));
    if (const std::optional<Vec3> centre = arguments.point("--around")) {
        return circularArray(count, *centre, arguments.number("--angle").value_or(360),
                             arguments.has("--keep-heading") ? std::optional(bounds.centre()) : std::nullopt);
    }
    if (arguments.has("--grid")) {
        return gridArray(gridOf(arguments), step);
    }
    return count > 0 ? linearArray(count, step) : std::vector{Pose{step}};
}

Output run(const Arguments& arguments, const Progress& progress)
{
    checkUsage(arguments);
    Output output;
    const Change change = Document::open(arguments.project(), progress)->commit([&](const Project& project) {
        const std::vector<ObjectId> objects = objectsToChange(project, arguments, output);
        return objects.empty() ? Change()
                               : copyChange(project, objects, shiftsOf(arguments, installedBounds(project, objects)));
    });
    Json ids = Json::array();
    for (const ObjectId id : addedObjects(change)) {
        ids.push_back(id.value);
    }
    output.text = arguments.wantsJson() ? jsonText({{"added", ids.size()}, {"ids", ids}})
                                        : "Added " + counted(ids.size(), "object") + ".\n";
    return output;
}

} // namespace

Command duplicateCommand()
{
    return {.name = "duplicate",
            .topic = Topic::Project,
            .summary = "Copy objects once, or into a row, a grid or a circle",
            .options = {whereOption(true),
                        {"--step", "X,Y,Z", "From each to the next, in metres (default: one copy, in the same place)"},
                        {"--count", "N", "How many in the row or circle, counting the original"},
                        {"--grid", "NX,NY[,NZ]", "How many along each axis, counting the original"},
                        {"--around", "X,Y,Z", "The centre of a level circle"},
                        {"--angle", "DEGREES", "From the first to the last, anticlockwise (default: all round)"},
                        {"--keep-heading", "", "Copies on a circle do not turn"}},
            .examples = {"gantry duplicate plant.gantry --where \"name=Site cabin 01\" --step 0,-4,0",
                         "gantry duplicate plant.gantry --where \"name=Site cabin 01\" --grid 3,2 --step 10,4,0",
                         "gantry duplicate plant.gantry --where \"name=Site cabin 01\" --count 6 --around 0,0,0"},
            .run = run};
}

} // namespace gantry
