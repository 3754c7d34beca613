#pragma once

#include "core/base/progress.h"
#include "core/project/change.h"
#include "db/connection.h"

namespace gantry {

/// See the table in the schema.
struct RevisionRow {
    std::int64_t revision = 0;
    std::string summary;
    std::optional<std::string> name;
    std::optional<std::int64_t> named;
    std::optional<std::int64_t> horizon;
};

/// Call within a write transaction. Returns the revision's token.
std::string insertRevision(Connection& connection, const RevisionRow& row);

/// Records the revision, moves the rows that it replaces to the history tables, and inserts the new ones. Call within
/// a write transaction. Returns the revision's token.
std::string writeRevision(Connection& connection, std::int64_t revision, const Change& change,
                          const Progress& progress);

} // namespace gantry
