#include "db/connection.h"

#include "db/postgres_connection.h"
#include "db/sqlite_connection.h"

namespace gantry {

std::int64_t Connection::queryInteger(const std::string& sql)
{
    std::int64_t number = 0;
    query(sql, [&](const Row& row) { number = row.integer(0); });
    return number;
}

std::unique_ptr<Connection> connectionTo(const std::string& location)
{
    if (isServerUrl(location)) {
        const ServerAddress address(location);
        address.requireProjectDatabase();
        return postgresConnection(address);
    }
    // A mistyped URL, or libpq's list of keywords, may hold a password, so the message does not repeat it.
    if (location.empty() || location.find("://") != std::string::npos || location.starts_with("postgresql:") ||
        location.starts_with("postgres:") || location.find("password=") != std::string::npos) {
        throw Error({.cause = "a project is a .gantry file, or a URL that starts with postgresql://"});
    }
    return sqliteConnection(location);
}

} // namespace gantry
