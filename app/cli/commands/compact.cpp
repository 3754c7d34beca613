#include "app/cli/commands.h"

#include "app/cli/shared_options.h"
#include "core/base/number_text.h"
#include "db/history.h"
#include "db/maintenance.h"
#include "db/store.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    Store store = Store::open(arguments.project(), progress.part(0, 0.3));
    std::optional<std::int64_t> before;
    if (arguments.has("--before")) {
        before = revisionCalled(revisionsOf(store), arguments.text("--before")).number;
    }
    const Compacted done = compactProject(store, before, progress.part(0.3, 1));
    return {outcomeText(
        arguments, {{"unused", done.unusedRecords}, {"history_rows", done.historyRows}},
        fmt::format("Removed {} and {} of history. {}",
                    counted(done.unusedRecords, "unused mesh or material", "unused meshes or materials"),
                    counted(done.historyRows, "row"),
                    before ? fmt::format("Revisions before {} can no longer be restored.", *before)
                           : "The meshes of earlier revisions stay until --before lets their history go."))};
}

} // namespace

Command compactCommand()
{
    return {.name = "compact",
            .topic = Topic::Team,
            .summary = "Remove unused meshes and, if asked, old history",
            .options = {{"--before", "REVISION", "Give up for good the states before this number, name, or latest"}},
            .examples = {"gantry compact plant.gantry", "gantry compact plant.gantry --before \"Issued for tender\""},
            .run = run};
}

} // namespace gantry
