#include "core/project/object_edits.h"
#include "db/history.h"
#include "db/maintenance.h"
#include "db/revision_writing.h"
#include "db/roles.h"
#include "db/store.h"

#include <fmt/format.h>

namespace gantry {
namespace {

void refuseToLoseNames(Store& store, std::int64_t before)
{
    for (const Revision& revision : revisionsOf(store)) {
        if (revision.number < before && revision.restorable && !revision.names.empty()) {
            throw Error({.cause = fmt::format("revision {} is named '{}', and could no longer be restored; keep the "
                                              "history from there, or take the name away first",
                                              revision.number, revision.names.front())});
        }
    }
}

std::size_t removeHistory(Connection& connection, std::int64_t before)
{
    std::size_t rows = 0;
    forEachRecordKind([&]<typename Record>(std::type_identity<Record>) {
        const std::string old = fmt::format("FROM {}_history WHERE revision <= {}", Record::table, before);
        rows += static_cast<std::size_t>(connection.queryInteger("SELECT count(*) " + old));
        connection.execute("DELETE " + old);
    });
    connection.execute(fmt::format("DELETE FROM changes WHERE revision <= {}", before));
    return rows;
}

} // namespace

Compacted compactProject(Store& store, std::optional<std::int64_t> before, const Progress& progress)
{
    requireRole(store.role(), Role::Owner, "compact it");
    if (before) {
        refuseToLoseNames(store, *before);
    }
    const Change swept = store.commit(
        [](const Project& project) {
            Project draft = project;
            removeObjects(draft, {});
            return Change("Remove what no object uses", project, draft);
        },
        progress.part(0, 0.2));
    Compacted result{swept.of<MeshRecord>().size() + swept.of<Material>().size() + swept.of<Texture>().size()};
    if (before) {
        progress.report("Removing history", 0.3);
        store.administer([&](Connection& connection) {
            if (*before > historyHorizon(connection)) {
                result.historyRows = removeHistory(connection, *before);
                insertRevision(connection, {.revision = store.revision() + 1,
                                            .summary = fmt::format("Remove the history before revision {}", *before),
                                            .horizon = before});
            }
        });
    }
    progress.report("Giving the room back", 0.6);
    store.shrink();
    return result;
}

} // namespace gantry
