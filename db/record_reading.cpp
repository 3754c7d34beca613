#include "db/record_reading.h"

#include "core/base/error.h"
#include "db/columns.h"

#include <fmt/format.h>

#include <set>

namespace gantry {
namespace {

template <typename Record>
void readRecords(Connection& connection, const std::string& condition, Project& project)
{
    const std::vector<std::string> columns = columnsOf<Record>();
    RowReader reader;
    const auto take = [&](const Row& row) {
        try {
            project.put(reader.record<Record>(row));
        } catch (const Error& error) {
            throw Error({.file = connection.displayName(),
                         .place = fmt::format("table {}, record {}, column {}", Record::table, row.text(0),
                                              columns[reader.column()]),
                         .cause = error.facts().cause});
        }
    };
    connection.query(fmt::format("SELECT {} FROM {} {}", fmt::join(columns, ","), Record::table, condition), take);
}

/// Calls `visit` with the project's table of that name.
template <typename Visit>
void withTable(Project& project, std::string_view name, const Visit& visit)
{
    forEachRecordKind([&]<typename Record>(std::type_identity<Record>) {
        if (name == Record::table) {
            visit(project.table<Record>());
        }
    });
}

void readLastIds(Connection& connection, Project& project)
{
    connection.query("SELECT table_name, last_id FROM last_ids WHERE last_id <= 2147483647", [&](const Row& row) {
        withTable(project, row.text(0), [&](auto& table) { table.reserveIdsUpTo(row.integer(1)); });
    });
}

} // namespace

Project readProject(Connection& connection, const Progress& progress)
{
    Project project;
    double done = 0;
    forEachRecordKind([&]<typename Record>(std::type_identity<Record>) {
        progress.report("Opening the project", done++ / std::tuple_size_v<PerRecordKind<std::type_identity>>);
        readRecords<Record>(connection, "", project);
    });
    readLastIds(connection, project);
    return project;
}

void readChangesSince(Connection& connection, std::int64_t revision, Project& project)
{
    std::set<std::string, std::less<>> touched;
    connection.query(fmt::format("SELECT table_name, first_id, last_id FROM changes WHERE revision > {}", revision),
                     [&](const Row& row) {
                         withTable(project, *touched.insert(row.text(0)).first, [&](auto& table) {
                             const std::int64_t last = std::min(row.integer(2), table.lastId());
                             for (std::int64_t id = std::max<std::int64_t>(row.integer(1), 1); id <= last; ++id) {
                                 table.remove({id});
                             }
                         });
                     });
    forEachRecordKind([&]<typename Record>(std::type_identity<Record>) {
        if (touched.contains(Record::table)) {
            readRecords<Record>(connection,
                                fmt::format("WHERE id IN (SELECT r.id FROM {} AND c.revision > {})",
                                            changedRowsOf(Record::table), revision),
                                project);
        }
    });
    readLastIds(connection, project);
}

std::string changedRowsOf(std::string_view table)
{
    // To SQLite, CROSS JOIN also means: take the runs first, and look each up by id.
    return fmt::format(
        "changes c CROSS JOIN {0} r WHERE c.table_name = '{0}' AND r.id BETWEEN c.first_id AND c.last_id", table);
}

} // namespace gantry
