#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"
#include "db/columns.h"

namespace gantry {

// Call these within a transaction. Each makes a fixed number of queries, however large the project.

Project readProject(Connection& connection, bool withMeshCache, const Progress& progress);

/// Brings up to date a project that was read at that revision.
void readChangesSince(Connection& connection, std::int64_t revision, Project& project);

/// An SQL condition: `id` is one that was touched in a revision which passes the comparison, such as "> 7".
std::string idChanged(const Connection& connection, std::string_view table, const std::string& comparison);

/// Calls `take` with each row. If it throws, the message names the table, the record and the reader's last column.
void readRows(Connection& connection, const std::string& table, const std::vector<std::string>& columns,
              const std::string& condition, const std::function<void(RowReader&, const Row&)>& take);

/// From the history, each with the revision that replaced or removed it.
template <typename Record>
std::vector<std::pair<std::int64_t, Record>> readOldRecords(Connection& connection, const std::string& condition)
{
    std::vector<std::string> columns = columnsOf<Record>();
    const int last = static_cast<int>(columns.size());
    columns.emplace_back("revision");
    std::vector<std::pair<std::int64_t, Record>> olds;
    readRows(connection, std::string(Record::table) + "_history", columns, condition,
             [&](RowReader& reader, const Row& row) {
                 Record record = reader.record<Record>(row);
                 olds.emplace_back(row.integer(last), std::move(record));
             });
    return olds;
}

} // namespace gantry
