#include "db/migrations.h"

#include <QDir>
#include <QResource>

#include <algorithm>

namespace gantry {

const Migrations& builtInMigrations()
{
    static const Migrations migrations = [] {
        Migrations scripts;
        for (const QFileInfo& file : QDir(":/migrations").entryInfoList(QDir::Files, QDir::Name)) {
            scripts.push_back(QResource(file.filePath()).uncompressedData().replace("\r\n", "\n").toStdString());
        }
        return scripts;
    }();
    return migrations;
}

std::size_t formatVersion(Connection& connection)
{
    if (std::ranges::count(connection.tableNames(), "gantry_migrations") == 0) {
        return 0;
    }
    return static_cast<std::size_t>(connection.queryInteger("SELECT coalesce(max(version), 0) FROM gantry_migrations"));
}

void migrate(Connection& connection, const Migrations& migrations)
{
    std::size_t version = formatVersion(connection);
    if (version == 0) {
        connection.execute("CREATE TABLE gantry_migrations (version integer PRIMARY KEY)");
    }
    while (version < migrations.size()) {
        // SQLite's driver takes one statement at a time.
        for (const QString& statement : QString::fromStdString(migrations[version]).split(";\n")) {
            if (!statement.trimmed().isEmpty()) {
                connection.execute(statement.toStdString());
            }
        }
        connection.execute("INSERT INTO gantry_migrations VALUES (" + std::to_string(++version) + ")");
    }
}

} // namespace gantry
