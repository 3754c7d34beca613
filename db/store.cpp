#include "db/store.h"

#include "core/base/error.h"
#include "core/project/integrity.h"
#include "db/record_reading.h"
#include "db/revision_writing.h"

#include <fmt/core.h>

#include <utility>

namespace gantry {

Store::Store(const std::string& location, std::size_t format) : m_connection(connectionTo(location)), m_format(format)
{
}

bool Store::exists(const std::string& location)
{
    return connectionTo(location)->isOccupied();
}

Store Store::open(const std::string& location, const Progress& progress, const Migrations& migrations)
{
    Store store(location, migrations.size());
    Connection& connection = *store.m_connection;
    if (!connection.exists()) {
        throw Error({.file = store.displayName(), .cause = "there is no such project"});
    }
    std::size_t version = 0;
    connection.transaction(Access::Read, [&] { version = formatVersion(connection); });
    if (version == 0) {
        throw Error({.file = store.displayName(), .cause = "this is not a Gantry project"});
    }
    const bool isOlder = version < migrations.size();
    connection.transaction(isOlder ? Access::Write : Access::Read, [&] {
        if (isOlder) {
            migrate(connection, migrations);
        }
        store.catchUp(store.m_state, progress);
    });
    if (const std::optional<std::string> problem = firstInconsistency(store.project())) {
        throw Error({.file = store.displayName(), .cause = "the project is damaged: " + *problem});
    }
    return store;
}

Store Store::create(const std::string& location, const Edit& first, const Progress& progress)
{
    Store store(location, builtInMigrations().size());
    Connection& connection = *store.m_connection;
    connection.create([&] {
        connection.transaction(Access::Write, [&] {
            if (!connection.tableNames().empty()) {
                throw Error({.file = store.displayName(),
                             .cause = formatVersion(connection) > 0
                                          ? "there is a project here already"
                                          : "the database holds other tables, and a project needs one of its own"});
            }
            migrate(connection, builtInMigrations());
            store.write(store.m_state, first, progress);
        });
    });
    return store;
}

void Store::refresh()
{
    StoredState state = m_state;
    m_connection->transaction(Access::Read, [&] { catchUp(state, {}); });
    m_state = std::move(state);
}

Change Store::commit(const Edit& edit, const Progress& progress)
{
    StoredState state = m_state;
    Change change;
    m_connection->transaction(Access::Write, [&] {
        // The edit names records by their ids, which mean something else in another project.
        if (!catchUp(state, {})) {
            throw Error({.file = displayName(),
                         .cause = "the project has been replaced since it was opened, so the change was not made; "
                                  "refresh it or open it again"});
        }
        change = write(state, edit, progress);
    });
    m_state = std::move(state);
    return change;
}

bool Store::catchUp(StoredState& state, const Progress& progress)
{
    // Checked every time: a colleague with a newer Gantry may have migrated the project while we had it open.
    if (const std::size_t version = formatVersion(*m_connection); version != m_format) {
        throw Error({.file = displayName(),
                     .cause = fmt::format("the project has format {}, and this Gantry reads up to format {}; use a "
                                          "newer Gantry",
                                          version, m_format)});
    }
    const std::int64_t known = std::exchange(state.revision, 0);
    bool continues = false;
    m_connection->query(
        fmt::format("SELECT revision, token FROM revisions WHERE revision IN ({}, (SELECT max(revision) "
                    "FROM revisions)) ORDER BY revision",
                    known),
        [&](const Row& row) {
            continues = continues || row.text(1) == state.token;
            state.revision = row.integer(0);
            state.token = row.text(1);
        });
    if (!continues) {
        state.project = readProject(*m_connection, progress);
    } else if (state.revision > known) {
        readChangesSince(*m_connection, known, state.project);
    }
    return continues || known == 0;
}

Change Store::write(StoredState& state, const Edit& edit, const Progress& progress)
{
    Change change = edit(state.project);
    if (!change.empty()) {
        change.applyTo(state.project);
        state.token = writeRevision(*m_connection, ++state.revision, change, progress);
    }
    return change;
}

} // namespace gantry
