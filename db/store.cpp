#include "db/store.h"

#include "core/project/integrity.h"
#include "db/history.h"
#include "db/record_reading.h"
#include "db/revision_writing.h"
#include "db/roles.h"

#include <fmt/format.h>

#include <thread>
#include <utility>

namespace gantry {
namespace {

/// False if the user will wait no longer.
bool waitForServer(const Progress& progress)
{
    try {
        progress.report("Waiting for the server, to save the change when it is back", 0);
    } catch (const Cancelled&) {
        return false;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(250));
    return true;
}

void requireFormat(Connection& connection, std::size_t version, std::size_t newest)
{
    if (version > newest) {
        throw Error({.file = connection.displayName(),
                     .cause = fmt::format("the project has format {}, and this Gantry reads up to format {}; use a "
                                          "newer Gantry",
                                          version, newest)});
    }
}

} // namespace

Store::Store(std::string location, std::size_t format)
    : m_location(std::move(location)), m_connection(connectionTo(m_location)), m_format(format)
{
}

bool Store::exists(const std::string& location)
{
    return connectionTo(location)->isOccupied();
}

Store Store::connect(const std::string& location, const Migrations& migrations)
{
    Store store(location, migrations.size());
    Connection& connection = *store.m_connection;
    if (!connection.exists()) {
        throw Error({.file = store.displayName(), .cause = "there is no such project"});
    }
    std::size_t version = 0;
    Role role = Role::None;
    connection.transaction(Access::Read, [&] {
        version = formatVersion(connection);
        requireFormat(connection, version, migrations.size());
        role = version > 0 ? roleOn(connection) : role;
    });
    if (version == 0) {
        throw Error({.file = store.displayName(), .cause = "this is not a Gantry project"});
    }
    if (version < migrations.size()) {
        requireRole(role, Role::Owner, "bring it up to the format of this Gantry, by opening it once");
        connection.backUp(fmt::format("format-{}", version));
        connection.transaction(Access::Write, [&] {
            migrate(connection, migrations);
            installGuards(connection);
        });
    }
    return store;
}

Store Store::open(const std::string& location, const Progress& progress, const Migrations& migrations)
{
    Store store = connect(location, migrations);
    store.m_connection->transaction(Access::Read, [&] { store.catchUp(store.m_state, progress); });
    if (const std::optional<std::string> problem = firstInconsistency(store.project())) {
        throw Damaged({.file = store.displayName(), .cause = "the project is damaged: " + *problem});
    }
    return store;
}

void Store::make(const std::function<void()>& fill)
{
    m_connection->create([&] {
        m_connection->transaction(Access::Write, [&] {
            if (!m_connection->tableNames().empty()) {
                throw Error({.file = displayName(),
                             .cause = formatVersion(*m_connection) > 0
                                          ? "there is a project here already"
                                          : "the database holds other tables, and a project needs one of its own"});
            }
            migrate(*m_connection, builtInMigrations());
            fill();
        });
    });
}

Store Store::create(const std::string& location, const Edit& first, const Progress& progress)
{
    Store store(location, builtInMigrations().size());
    StoredState& state = store.m_state;
    state.role = Role::Owner;
    store.make([&] {
        installGuards(*store.m_connection);
        if (const Change change = first(state.project); !change.empty()) {
            change.applyTo(state.project);
            state.token = writeRevision(*store.m_connection, ++state.revision, change, progress);
        }
    });
    return store;
}

void Store::createFilled(const std::string& location, const std::function<void(Connection&)>& fill)
{
    Store store(location, builtInMigrations().size());
    store.make([&] {
        fill(*store.m_connection);
        installGuards(*store.m_connection);
    });
}

void Store::refresh()
{
    read([](Connection&) {});
}

void Store::read(const std::function<void(Connection&)>& work)
{
    m_connection->transaction(Access::Read, [&] {
        StoredState state = m_state;
        catchUp(state, {});
        m_state = std::move(state);
        work(*m_connection);
    });
}

void Store::administer(const std::function<void(Connection&)>& work)
{
    m_connection->transaction(Access::Write, [&] {
        catchUpToWrite();
        work(*m_connection);
    });
}

void Store::catchUpToWrite()
{
    StoredState state = m_state;
    // An edit names records by their ids, which mean something else in another project.
    if (!catchUp(state, {})) {
        throw Error({.file = displayName(),
                     .cause = "the project has been replaced since it was opened, so the change was not made; "
                              "refresh it or open it again"});
    }
    m_state = std::move(state);
}

Change Store::commit(const Edit& edit, const Progress& progress, std::optional<std::int64_t> basis)
{
    Change change;
    std::optional<StoredState> sent; // Written, and perhaps committed.
    const auto refuseIfOthersTouched = [&](const Change& wanted) {
        if (const auto others = basis ? readOthersSince(*basis, &wanted) : std::vector<Revision>(); !others.empty()) {
            throw Error(
                {.cause = fmt::format("nothing was saved, as someone else has meanwhile changed the same thing: "
                                      "{}. Look at it as it is now, and try again",
                                      describe(others.back()))});
        }
    };
    const auto attempt = [&] {
        catchUpToWrite();
        if (sent && isStored(sent->token, sent->revision)) {
            return;
        }
        sent.reset();
        try {
            change = edit(project());
        } catch (const Cancelled&) {
            throw;
        } catch (const Error&) {
            // Its record may have been deleted. The state that the form was filled in from shows which that was.
            if (basis && *basis >= historyHorizon(*m_connection) && !readOthersSince(*basis, nullptr).empty()) {
                Project past = project();
                rewind(*m_connection, *basis, past);
                refuseIfOthersTouched(edit(past));
            }
            throw;
        }
        if (change.empty()) {
            return;
        }
        requireRoleFor(role(), change);
        refuseIfOthersTouched(change);
        StoredState state = m_state;
        change.applyTo(state.project);
        state.token = writeRevision(*m_connection, ++state.revision, change, progress);
        sent = std::move(state);
    };
    std::optional<std::chrono::steady_clock::time_point> lostAt;
    for (;;) {
        try {
            m_connection->transaction(Access::Write, attempt);
            break;
        } catch (const ConnectionLost& loss) {
            lostAt = lostAt.value_or(std::chrono::steady_clock::now());
            if (std::chrono::steady_clock::now() - *lostAt >= m_patience || !waitForServer(progress)) {
                throw ConnectionLost({.file = displayName(),
                                      .cause = (sent ? "the change may have been saved, and the history will say; "
                                                     : "the change was not saved; ") +
                                               loss.facts().cause});
            }
        }
    }
    if (sent) {
        m_own.insert(sent->revision);
        if (sent->revision > revision()) {
            m_state = std::move(*sent);
        }
    }
    return change;
}

bool Store::isStored(const std::string& token, std::int64_t revision)
{
    bool stored = false;
    m_connection->query(fmt::format("SELECT token FROM revisions WHERE revision = {}", revision),
                        [&](const Row& row) { stored = row.text(0) == token; });
    return stored;
}

std::vector<Revision> Store::othersSince(std::int64_t revision, const Change* touching)
{
    std::vector<Revision> others;
    read([&](Connection&) { others = readOthersSince(revision, touching); });
    return others;
}

std::vector<Revision> Store::readOthersSince(std::int64_t revision, const Change* touching)
{
    std::vector<Revision> others = readRevisions(*m_connection, revision);
    std::erase_if(others, [this](const Revision& one) { return m_own.contains(one.number); });
    if (touching != nullptr && !others.empty()) {
        const std::vector<std::int64_t> numbers = revisionsTouching(*m_connection, revision, *touching);
        std::erase_if(others, [&](const Revision& one) { return !std::ranges::binary_search(numbers, one.number); });
    }
    return others;
}

bool Store::catchUp(StoredState& state, const Progress& progress)
{
    // Checked every time: a colleague with a newer Gantry may have migrated the project while we had it open.
    const std::size_t version = formatVersion(*m_connection);
    requireFormat(*m_connection, version, m_format);
    if (version < m_format) {
        throw Error(
            {.file = displayName(), .cause = "an older project has been put in this one's place; open it again"});
    }
    state.role = roleOn(*m_connection);
    const std::int64_t known = std::exchange(state.revision, 0);
    const std::string token = state.token;
    bool continues = false;
    bool canFollow = !m_rereads;
    m_connection->query(
        fmt::format("SELECT revision, token, coalesce(horizon, 0) FROM revisions WHERE revision = {0} OR "
                    "(revision > {0} AND horizon IS NOT NULL) OR revision = (SELECT max(revision) FROM revisions) "
                    "ORDER BY revision",
                    known),
        [&](const Row& row) {
            continues = continues || (row.integer(0) == known && row.text(1) == token);
            canFollow = canFollow && row.integer(2) <= known;
            state.revision = row.integer(0);
            state.token = row.text(1);
        });
    if (!continues || !canFollow) {
        state.project = readProject(*m_connection, m_connection->isServer() && !m_rereads, progress);
        m_rereads = false;
    } else if (state.revision > known) {
        readChangesSince(*m_connection, known, state.project);
    }
    return continues || known == 0;
}

} // namespace gantry
