#include "db/server_projects.h"

#include "db/postgres_connection.h"
#include "db/server_address.h"

namespace gantry {
namespace {

void ask(Connection& connection, const std::string& sql, const std::function<void(const Row&)>& visit)
{
    connection.transaction(Access::Read, [&] { connection.query(sql, visit); });
}

/// The one that every server has or, for a login that is kept out of that, the one in the URL.
std::unique_ptr<Connection> wayIn(const ServerAddress& address)
{
    std::unique_ptr<Connection> connection = postgresConnection(address.onDatabase(maintenanceDatabase));
    try {
        connection->transaction(Access::Read, [] {});
        return connection;
    } catch (const ConnectionLost& failure) {
        if (address.database().empty()) {
            throw Error({.file = address.displayName(), .cause = failure.facts().cause});
        }
        return postgresConnection(address);
    }
}

bool holdsProject(const ServerAddress& address)
{
    bool readable = false;
    try {
        ask(*postgresConnection(address), "SELECT has_table_privilege(to_regclass('gantry_migrations'), 'SELECT')",
            [&](const Row& row) { readable = row.boolean(0); });
    } catch (const ConnectionLost&) {
        return false; // The server's own rules can keep a login out of any database.
    }
    return readable;
}

} // namespace

ServerProjects projectsOnServer(const std::string& url)
{
    const ServerAddress address(url);
    const std::unique_ptr<Connection> connection = wayIn(address);
    ServerProjects found;
    ask(*connection,
        "SELECT split_part(current_setting('server_version'), ' ', 1), session_user, (SELECT ssl FROM "
        "pg_stat_ssl WHERE pid = pg_backend_pid())",
        [&](const Row& row) { found = {row.text(0), row.text(1), row.boolean(2)}; });
    ask(*connection,
        "SELECT datname FROM pg_database WHERE datallowconn AND NOT datistemplate AND "
        "has_database_privilege(oid, 'CONNECT') ORDER BY datname",
        [&](const Row& row) { found.databases.push_back(row.text(0)); });
    std::erase_if(found.databases, [&](const std::string& name) { return !holdsProject(address.onDatabase(name)); });
    return found;
}

} // namespace gantry
