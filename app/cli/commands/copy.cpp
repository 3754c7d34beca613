#include "app/cli/commands.h"

#include "app/cli/shared_options.h"
#include "core/base/number_text.h"
#include "db/maintenance.h"
#include "db/store.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    const std::unique_ptr<Connection> target = connectionTo(arguments.text("TO"));
    if (target->isOccupied()) {
        throw Error(
            {.file = target->displayName(), .cause = "something is there already, and a copy never replaces it"});
    }
    Store store = Store::open(arguments.project(), progress.part(0, 0.3));
    copyProject(store, arguments.text("TO"), progress.part(0.3, 1));
    const auto revisions = static_cast<std::size_t>(store.revision());
    return {outcomeText(
        arguments, {{"project", target->displayName()}, {"revision", revisions}},
        fmt::format("Copied the project, with {}, to {}.{}", counted(revisions, "revision"), target->displayName(),
                    target->isServer() ? " Only you can use it there, until you let others in with 'gantry user'."
                                       : ""))};
}

} // namespace

Command copyCommand()
{
    return {.name = "copy",
            .topic = Topic::Team,
            .summary = "Copy the project and its history to a new file or database",
            .options = {{"TO", "TO", "A .gantry file or a postgresql:// URL, where there is no project", true}},
            .examples = {"gantry copy plant.gantry postgresql://me@server/plant",
                         "gantry copy postgresql://me@server/plant backup.gantry"},
            .run = run};
}

} // namespace gantry
