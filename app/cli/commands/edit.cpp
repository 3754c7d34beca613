#include "app/cli/commands.h"

#include "app/actions/edits.h"
#include "app/actions/scene_edits.h"
#include "app/cli/shared_options.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/project/installed_bounds.h"

#include <QColor>

#include <fmt/format.h>

namespace gantry {
namespace {

Vec3 axisOf(const Arguments& arguments)
{
    const std::string text = arguments.has("--axis") ? arguments.text("--axis") : "z";
    if (const std::size_t letter = std::string_view("xyzXYZ").find(text);
        text.size() == 1 && letter != std::string_view::npos) {
        return glm::dmat3(1)[static_cast<int>(letter % 3)];
    }
    const auto numbers = numbersIn(text, ", ").value_or(std::vector<double>());
    if (numbers.size() != 3) {
        throw UsageError("--axis", fmt::format("'{}' is not an axis; write x, y, z or a direction X,Y,Z", text));
    }
    return {numbers[0], numbers[1], numbers[2]};
}

Vec3 scaleOf(const Arguments& arguments)
{
    const std::string text = arguments.has("--scale") ? arguments.text("--scale") : "1";
    const auto factors = numbersIn(text, ", ").value_or(std::vector<double>());
    if (factors.size() != 1 && factors.size() != 3) {
        throw UsageError("--scale", fmt::format("'{}' is not a scale; write one factor, or three as X,Y,Z", text));
    }
    return factors.size() == 1 ? Vec3(factors[0]) : Vec3(factors[0], factors[1], factors[2]);
}

std::optional<Recolouring> recolouringOf(const Arguments& arguments)
{
    const std::string text = arguments.text("--colour");
    Recolouring recolouring{.opacityPercent = arguments.number("--opacity")};
    if (!arguments.has("--colour")) {
        return recolouring.opacityPercent ? std::optional(recolouring) : std::nullopt;
    }
    if (text == "none" && !recolouring.opacityPercent) {
        return recolouring;
    }
    const QColor colour(QString::fromStdString(text));
    if (!colour.isValid() || colour.alpha() != 255) {
        throw UsageError(
            "--colour", fmt::format("'{}' is not a colour; write #e08020, a name such as orange, or none alone", text));
    }
    recolouring.colour = {static_cast<std::uint8_t>(colour.red()), static_cast<std::uint8_t>(colour.green()),
                          static_cast<std::uint8_t>(colour.blue())};
    return recolouring;
}

void checkUsage(const Arguments& arguments)
{
    const auto hasAny = [&](std::initializer_list<const char*> options) {
        return std::ranges::any_of(options, [&](const char* option) { return arguments.has(option); });
    };
    if (arguments.has("--delete") == hasAny({"--move", "--move-to", "--rotate", "--scale", "--drop", "--rename",
                                             "--colour", "--opacity", "--set"})) {
        throw UsageError("edit", "give any of --move, --move-to, --rotate, --scale, --drop, --rename, --colour, "
                                 "--opacity and --set, or --delete alone");
    }
    const auto needs = [&](const char* option, std::initializer_list<const char*> others) {
        if (arguments.has(option) && !hasAny(others)) {
            throw UsageError(option, fmt::format("it means nothing without {}", *others.begin()));
        }
    };
    needs("--axis", {"--rotate"});
    needs("--about", {"--rotate", "--scale", "--move-to"});
    needs("--own-axes", {"--scale", "--rotate", "--move"});
    needs("--on", {"--drop"});
    needs("--first", {"--rename"});
    needs("--order", {"--rename"});
    if (arguments.has("--move") && arguments.has("--move-to")) {
        throw UsageError("--move-to", "give this or --move, not both");
    }
}

ObjectEdit editOf(const Arguments& arguments)
{
    ObjectEdit edit{.moveMetres = arguments.point("--move").value_or(Vec3(0)),
                    .turnRadians = glm::radians(std::remainder(arguments.number("--rotate").value_or(0), 360)),
                    .turnAxis = axisOf(arguments),
                    .scale = scaleOf(arguments),
                    .pivot = arguments.point("--about"),
                    .recolouring = recolouringOf(arguments)};
    for (const auto& [key, value] : arguments.assignments("--set")) {
        edit.properties.push_back({key, value});
    }
    if (arguments.has("--rename")) {
        edit.renaming = {arguments.text("--rename"), arguments.wholeNumber("--first", 0, 1'000'000'000).value_or(1),
                         arguments.choice<NumberOrder>("--order").value_or(NumberOrder::Tree)};
    }
    return edit;
}

Change changeOf(const Project& project, std::span<const ObjectId> objects, ObjectEdit edit, const Arguments& arguments,
                const Progress& progress)
{
    if (objects.empty()) {
        return {};
    }
    if (arguments.has("--own-axes")) {
        edit.scaleAxes = project.at(objects.front()).pose.rotation;
        edit.turnAxis = edit.scaleAxes * edit.turnAxis;
        edit.moveMetres = edit.scaleAxes * edit.moveMetres;
    }
    if (const std::optional<Vec3> target = arguments.point("--move-to")) {
        edit.pivot = edit.pivot ? *edit.pivot : footOf(installedBounds(project, objects));
        edit.moveMetres = *target - *edit.pivot;
    }
    Change change = editObjectsChange(project, objects, edit);
    if (!arguments.has("--drop")) {
        return change;
    }
    Project draft = project;
    change.applyTo(draft);
    Scene scene(draft);
    scene.setTime(arguments.time("--on").value_or(endOfTime));
    const Change drop = dropChange(draft, objects, scene, Solids(scene), progress);
    drop.applyTo(draft);
    return {change.empty() ? drop.summary() : change.summary(), project, draft};
}

Output run(const Arguments& arguments, const Progress& progress)
{
    checkUsage(arguments);
    const bool deletes = arguments.has("--delete");
    const ObjectEdit edit = editOf(arguments);

    Output output;
    std::vector<ObjectId> objects;
    const Change change = Document::open(arguments.project(), progress)->commit([&](const Project& project) {
        objects = objectsToChange(project, arguments, output);
        return deletes ? deleteObjectsChange(project, objects) : changeOf(project, objects, edit, arguments, progress);
    });
    const std::size_t changed = deletes ? objects.size() : change.of<Object>().size();
    output.text = outcomeText(arguments, {{"changed", changed}},
                              (deletes ? "Deleted " : "Changed ") + counted(changed, "object") + ".");
    return output;
}

} // namespace

Command editCommand()
{
    return {.name = "edit",
            .topic = Topic::Project,
            .summary = "Move, rotate, scale, rename, recolour, label or delete objects",
            .options = {whereOption(true),
                        {"--move", "X,Y,Z", "By this many metres"},
                        {"--move-to", "X,Y,Z", "Put the middle of their underside, or the point --about, here"},
                        {"--rotate", "DEGREES", "Anticlockwise seen from above, about their joint centre"},
                        {"--axis", "AXIS", "To rotate about: x, y, z or a direction X,Y,Z (default: z)"},
                        {"--scale", "FACTOR", "One factor, or X,Y,Z; they grow from the middle of their underside"},
                        {"--about", "X,Y,Z", "Scale and rotate about this point instead"},
                        {"--own-axes", "", "X, Y and Z are those of the first object, not the world's"},
                        {"--drop", "", "Last of all, let them down on to the surface below"},
                        onOption("Drop on to what is there on this date (default: the finished plant)"),
                        {"--rename", "PATTERN", "{###} is a number, {name} the old name, {KEY} a property"},
                        {"--first", "NUMBER", "To number from (default: 1)"},
                        choiceOption<NumberOrder>("--order", "To number in: the tree's, or along an axis"),
                        {"--colour", "COLOUR", "#e08020 or a name such as orange; none gives back their own"},
                        {"--opacity", "PERCENT", "From 1 to 100"},
                        {"--set", "KEY=VALUE", "Set a property; name= renames, an empty value removes", false, true},
                        {"--delete", "", "Delete them, and their links; a refresh leaves them out"}},
            .examples = {"gantry edit plant.gantry --where \"name=*Site cabin*\" --move=-5,0,0 --rotate 90",
                         "gantry edit plant.gantry --where \"name=Laydown stock*\" --scale 1.5,1,1 --drop",
                         "gantry edit plant.gantry --where \"name=Site cabin*\" --rename \"Office {##}\" --order x",
                         "gantry edit plant.gantry --where \"name=Fence*\" --colour orange --opacity 50",
                         "gantry edit plant.gantry --where \"name=*door*\" --set role=door"},
            .run = run};
}

} // namespace gantry
