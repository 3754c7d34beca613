#pragma once

#include "core/base/progress.h"
#include "core/project/change.h"
#include "db/connection.h"

namespace gantry {

/// Records the revision, moves the rows that it replaces to the history tables, and inserts the new ones. Call within
/// a write transaction. Returns the revision's token.
std::string writeRevision(Connection& connection, std::int64_t revision, const Change& change,
                          const Progress& progress);

} // namespace gantry
