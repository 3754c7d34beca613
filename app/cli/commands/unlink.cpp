#include "app/cli/commands.h"

#include "app/actions/link_edits.h"
#include "app/cli/shared_options.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/schedule/task_queries.h"

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    Output output;
    const Change change = Document::open(arguments.project(), progress)->commit([&](const Project& project) {
        const TaskId task = arguments.has("--task") ? taskWithCode(project, arguments.text("--task")).id : TaskId();
        return unlinkChange(project, objectsToChange(project, arguments, output), task);
    });
    const std::size_t links = change.of<Link>().size();
    output.text = outcomeText(arguments, {{"unlinked", links}}, "Removed " + counted(links, "link") + ".");
    return output;
}

} // namespace

Command unlinkCommand()
{
    return {.name = "unlink",
            .topic = Topic::Import,
            .summary = "Untie objects from their tasks; rules will not tie them again",
            .options = {whereOption(true), {"--task", "ID", "Only from this task"}},
            .examples = {"gantry unlink plant.gantry --where \"name=*Site cabin 01\" --task A120"},
            .run = run};
}

} // namespace gantry
