#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"
#include "db/connection.h"

namespace gantry {

// Call these within a transaction. Each makes a fixed number of queries, however large the project.

Project readProject(Connection& connection, const Progress& progress);

/// Brings up to date a project that was read at that revision.
void readChangesSince(Connection& connection, std::int64_t revision, Project& project);

/// SQL for the rows of `table`, as `r`, that the rows of `changes`, as `c`, cover. It ends in a WHERE clause.
std::string changedRowsOf(std::string_view table);

} // namespace gantry
