#include "app/cli/commands.h"

#include "app/actions/new_project.h"
#include "app/cli/shared_options.h"

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress&)
{
    const ProjectInfo info{
        .name = arguments.text("--name"), .site = arguments.text("--site"), .client = arguments.text("--client")};
    const std::string location = newProject(arguments.project(), info)->displayLocation();
    return {outcomeText(arguments, {{"project", location}},
                        "Made " + location + ". Add a model and a schedule with 'gantry import'.")};
}

} // namespace

Command newCommand()
{
    return {
        .name = "new",
        .topic = Topic::Project,
        .summary = "Make an empty project",
        .options = {{"--name", "TEXT", "The project's name (default: that of its file or database)"},
                    {"--site", "TEXT", "Where it is built"},
                    {"--client", "TEXT", "Whom it is built for"}},
        .examples = {"gantry new plant.gantry --name \"Unit 3\"", "gantry new postgresql://planner@localhost/unit3"},
        .run = run};
}

} // namespace gantry
