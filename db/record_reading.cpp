#include "db/record_reading.h"

#include "db/mesh_cache.h"

#include <fmt/ranges.h>

#include <set>

namespace gantry {
namespace {

template <typename Record>
void readRecords(Connection& connection, const std::string& condition, Project& project)
{
    readRows(connection, std::string(Record::table), columnsOf<Record>(), condition,
             [&](RowReader& reader, const Row& row) { project.put(reader.record<Record>(row)); });
}

void readMeshesThroughCache(Connection& connection, Project& project)
{
    const MeshCache cache(connection.displayName());
    const std::unordered_map<std::string, SharedMesh> cached = cache.read();
    std::vector<std::int64_t> missing;
    readRows(connection, std::string(MeshRecord::table), {"id", "hash"}, "", [&](RowReader&, const Row& row) {
        if (const auto found = cached.find(row.text(1)); found != cached.end() && row.integer(0) > 0) {
            project.put(MeshRecord{{row.integer(0)}, found->first, found->second});
        } else {
            missing.push_back(row.integer(0));
        }
    });
    if (!missing.empty()) {
        readRecords<MeshRecord>(connection,
                                cached.empty() ? "" : fmt::format("WHERE id = ANY ('{{{}}}')", fmt::join(missing, ",")),
                                project);
        cache.write(project.table<MeshRecord>());
    }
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

void readRows(Connection& connection, const std::string& table, const std::vector<std::string>& columns,
              const std::string& condition, const std::function<void(RowReader&, const Row&)>& take)
{
    RowReader reader;
    connection.query(
        fmt::format("SELECT {} FROM {} {}", fmt::join(columns, ","), table, condition), [&](const Row& row) {
            try {
                take(reader, row);
            } catch (const Error& error) {
                throw Damaged({.file = connection.displayName(),
                               .place = fmt::format("table {}, record {}, column {}", table, row.text(0),
                                                    columns[std::min(reader.column(), columns.size() - 1)]),
                               .cause = error.facts().cause});
            }
        });
}

Project readProject(Connection& connection, bool withMeshCache, const Progress& progress)
{
    Project project;
    double done = 0;
    forEachRecordKind([&]<typename Record>(std::type_identity<Record>) {
        progress.report("Opening the project", done++ / std::tuple_size_v<PerRecordKind<std::type_identity>>);
        if (std::is_same_v<Record, MeshRecord> && withMeshCache) {
            readMeshesThroughCache(connection, project);
        } else {
            readRecords<Record>(connection, "", project);
        }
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
            readRecords<Record>(
                connection, "WHERE " + idChanged(connection, Record::table, fmt::format("> {}", revision)), project);
        }
    });
    readLastIds(connection, project);
}

std::string idChanged(const Connection& connection, std::string_view table, const std::string& comparison)
{
    // Each form makes its database take the runs first and look their ids up, so the table's size plays no part.
    const std::string runs = fmt::format("c.table_name = '{}' AND c.revision {}", table, comparison);
    if (connection.isServer()) {
        return fmt::format(
            "id = ANY (ARRAY (SELECT r.id FROM changes c CROSS JOIN LATERAL (SELECT id FROM {} WHERE id BETWEEN "
            "c.first_id AND c.last_id OFFSET 0) r WHERE {}))",
            table, runs);
    }
    return fmt::format(
        "id IN (SELECT r.id FROM changes c CROSS JOIN {} r WHERE {} AND r.id BETWEEN c.first_id AND c.last_id)", table,
        runs);
}

} // namespace gantry
