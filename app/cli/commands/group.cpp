#include "app/cli/commands.h"

#include "app/actions/scene_edits.h"
#include "app/cli/shared_options.h"
#include "app/document/document.h"

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    if (int{arguments.has("--name")} + int{arguments.has("--rename")} + int{arguments.has("--ungroup")} > 1) {
        throw UsageError("group", "give only one of --name, --rename and --ungroup");
    }
    Output output;
    std::vector<ObjectId> objects;
    const Change change = Document::open(arguments.project(), progress)->commit([&](const Project& project) {
        objects = objectsToChange(project, arguments, output);
        if (objects.empty()) {
            return Change();
        }
        if (arguments.has("--rename")) {
            return renameGroupChange(project, objects, arguments.text("--rename"));
        }
        return arguments.has("--ungroup") ? ungroupChange(project, objects)
                                          : groupChange(project, objects, arguments.text("--name"));
    });
    output.text = outcomeText(arguments, {{"changed", change.empty() ? 0 : objects.size()}},
                              change.empty() ? "Nothing changed." : "Done: " + change.summary() + ".");
    return output;
}

} // namespace

Command groupCommand()
{
    return {.name = "group",
            .topic = Topic::Project,
            .summary = "Put objects into a group, or rename or dissolve one",
            .options = {whereOption(true),
                        {"--name", "NAME", "Of the new group (default: Group 1, Group 2 and so on)"},
                        {"--rename", "NAME", "Rename the group that holds just these objects"},
                        {"--ungroup", "", "Dissolve groups that are picked whole; take other objects out of theirs"}},
            .examples = {"gantry group plant.gantry --where \"name=Batching plant truck*\" --name Trucks",
                         "gantry group plant.gantry --where group=Trucks --ungroup"},
            .run = run};
}

} // namespace gantry
