#include "app/cli/commands.h"

#include "app/cli/json_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/project/named_records.h"
#include "core/roam/elevator_edits.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Output listing(const Project& project, bool asJson)
{
    Output output;
    Json list = Json::array();
    std::vector<TextRow> rows{{"Elevator", "Objects", "Stops (m)", "Speed (m/s)"}};
    for (const Elevator& elevator : project.table<Elevator>()) {
        Json objects = Json::array();
        for (const ObjectId object : elevator.objects) {
            objects.push_back(project.at(object).name);
        }
        list.push_back({{"name", elevator.name},
                        {"objects", objects},
                        {"stops", elevator.stops},
                        {"speed", elevator.metresPerSecond}});
        std::string stops;
        for (const double stop : elevator.stops) {
            stops += (stops.empty() ? "" : ", ") + metresText(stop);
        }
        rows.push_back(
            {elevator.name, formatCount(elevator.objects.size()), stops, metresText(elevator.metresPerSecond)});
        if (const std::optional<std::string> warning = warningAbout(project, elevator)) {
            output.warnings.push_back(*warning);
        }
    }
    if (asJson) {
        output.text = jsonText({{"elevators", list}});
    } else {
        output.text = list.empty() ? "There are no elevators. Make one with --where and --stops.\n" : tableText(rows);
    }
    return output;
}

std::optional<std::vector<double>> stopsIn(const Arguments& arguments)
{
    if (!arguments.has("--stops")) {
        return std::nullopt;
    }
    auto stops = numbersIn(arguments.text("--stops"), ", ");
    if (!stops || stops->size() < 2) {
        throw UsageError("--stops",
                         fmt::format("'{}' is not two or more heights, such as 0,4,8", arguments.text("--stops")));
    }
    return stops;
}

/// The elevator of that name or else the one that has those objects, as the flags change it. Failing both, a new one.
Elevator elevatorFrom(const Project& project, const Arguments& arguments)
{
    const std::string name = arguments.text("--name");
    Elevator elevator;
    if (arguments.has("--where")) {
        Output unused;
        const std::vector<ObjectId> objects = objectsToChange(project, arguments, unused);
        if (objects.empty()) {
            throw Error({.place = "--where", .cause = fmt::format("'{}' picks no object", arguments.text("--where"))});
        }
        const Elevator* named = findNamed<Elevator>(project, name);
        const Elevator* holder = elevatorHolding(project, objects);
        if (named != nullptr) {
            elevator = *named;
        } else if (holder != nullptr && (name.empty() || holder->objects == objects)) {
            elevator = *holder;
        } else if (!arguments.has("--stops")) {
            throw UsageError("--stops", "a new elevator needs the heights of its stops, the car's own first");
        }
        elevator.objects = objects;
    } else {
        elevator = elevatorNamed(project, name);
    }
    elevator.name = name.empty() ? elevator.name : name;
    elevator.stops = stopsIn(arguments).value_or(elevator.stops);
    elevator.metresPerSecond = arguments.number("--speed").value_or(elevator.metresPerSecond);
    return elevator;
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const bool picks = arguments.has("--where") || arguments.has("--name");
    const bool saves = picks || arguments.has("--stops") || arguments.has("--speed");
    if (saves && arguments.has("--remove")) {
        throw UsageError("elevator", "give --remove alone");
    }
    if (saves && !picks) {
        throw UsageError("elevator", "pick the car with --where, or an elevator to change with --name");
    }
    const auto document = Document::open(arguments.project(), progress);
    if (saves) {
        document->commit(
            [&](const Project& project) { return saveElevatorChange(project, elevatorFrom(project, arguments)); });
    } else if (arguments.has("--remove")) {
        document->commit([&](const Project& project) {
            return removeElevatorChange(project, elevatorNamed(project, arguments.text("--remove")).id);
        });
    }
    return listing(document->snapshot(), arguments.wantsJson());
}

} // namespace

Command elevatorCommand()
{
    return {.name = "elevator",
            .topic = Topic::Roam,
            .summary = "Make objects an elevator's car, or list, change or remove elevators",
            .options = {whereOption(false),
                        {"--stops", "Z,Z,...", "Heights of the car's floor. The first is where it is modelled"},
                        {"--name", "NAME", "What to call it, or which one to change"},
                        {"--speed", "M/S", "Its top speed (default: 1.5)"},
                        {"--remove", "NAME", "Remove this elevator; its objects stay"}},
            .examples = {"gantry elevator plant.gantry --where \"name=*Elevator car*\" --stops 0.2,4.2,8.2,12.2,16.2",
                         "gantry elevator plant.gantry"},
            .run = run};
}

} // namespace gantry
