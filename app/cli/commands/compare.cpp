#include "app/cli/commands.h"

#include "app/cli/history_output.h"
#include "db/history.h"
#include "db/store.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    Store store = Store::open(arguments.project(), progress);
    const std::vector<Revision> revisions = revisionsOf(store);
    const std::int64_t first = revisionCalled(revisions, arguments.text("REVISION")).number;
    const std::int64_t from = arguments.has("OTHER") ? first : first - 1;
    const std::int64_t to = arguments.has("OTHER") ? revisionCalled(revisions, arguments.text("OTHER")).number : first;
    const std::vector<RecordDifference> differences = compareRevisions(store, from, to);
    if (arguments.wantsJson()) {
        return {jsonText({{"from", from}, {"to", to}, {"differences", toJson(differences)}})};
    }
    return {differences.empty()
                ? fmt::format("Revisions {} and {} hold the same records.\n", from, to)
                : fmt::format("From revision {} to {}:\n", from, to) + differencesText(differences, "  ")};
}

} // namespace

Command compareCommand()
{
    return {
        .name = "compare",
        .topic = Topic::Team,
        .summary = "Show what one revision changed, or how two differ",
        .options = {{"REVISION", "REVISION", "A number, a name, or latest", true},
                    {"OTHER", "OTHER", "The one to compare it with"}},
        .examples = {"gantry compare plant.gantry latest", "gantry compare plant.gantry \"Issued for tender\" latest"},
        .run = run};
}

} // namespace gantry
