#include "app/cli/commands.h"

#include "app/cli/shared_options.h"
#include "db/history.h"
#include "db/store.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    Store store = Store::open(arguments.project(), progress.part(0, 0.4));
    const std::int64_t wanted = revisionCalled(revisionsOf(store), arguments.text("REVISION")).number;
    const bool changed = !store.commit(revertTo(store, wanted), progress.part(0.4, 1)).empty();
    return {outcomeText(
        arguments,
        {{"revision", static_cast<std::size_t>(store.revision())}, {"restored", static_cast<std::size_t>(wanted)}},
        changed ? fmt::format("Revision {} restores the state of revision {}. Those in between stay in the history.",
                              store.revision(), wanted)
                : fmt::format("The project is already as revision {} left it.", wanted))};
}

} // namespace

Command revertCommand()
{
    return {.name = "revert",
            .topic = Topic::Team,
            .summary = "Restore the state of an earlier revision, as a new one",
            .options = {{"REVISION", "REVISION", "Its number or name", true}},
            .examples = {"gantry revert plant.gantry 1"},
            .run = run};
}

} // namespace gantry
