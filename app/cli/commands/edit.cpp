#include "app/cli/commands.h"

#include "app/actions/edits.h"
#include "app/cli/shared_options.h"
#include "app/document/document.h"
#include "core/base/number_text.h"

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    const bool deletes = arguments.has("--delete");
    if (deletes == (arguments.has("--move") || arguments.has("--rotate") || arguments.has("--set"))) {
        throw UsageError("edit", "give any of --move, --rotate and --set, or --delete alone");
    }
    ObjectEdit edit{.moveMetres = arguments.point("--move").value_or(Vec3(0)),
                    .turnRadians = glm::radians(std::remainder(arguments.number("--rotate").value_or(0), 360))};
    for (const auto& [key, value] : arguments.assignments("--set")) {
        edit.properties.push_back({key, value});
    }

    Output output;
    std::vector<ObjectId> objects;
    const Change change = Document::open(arguments.project(), progress)->commit([&](const Project& project) {
        objects = objectsToChange(project, arguments, output);
        return deletes ? deleteObjectsChange(project, objects) : editObjectsChange(project, objects, edit);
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
            .summary = "Move, rotate, label or delete objects",
            .options = {whereOption(true),
                        {"--move", "X,Y,Z", "By this many metres"},
                        {"--rotate", "DEGREES", "Anticlockwise seen from above, about their joint centre"},
                        {"--set", "KEY=VALUE", "Set a property; name= renames, an empty value removes", false, true},
                        {"--delete", "", "Delete them, and their links; a refresh leaves them out"}},
            .examples = {"gantry edit plant.gantry --where \"name=*Site cabin*\" --move=-5,0,0 --rotate 90",
                         "gantry edit plant.gantry --where \"name=*door*\" --set role=door"},
            .run = run};
}

} // namespace gantry
