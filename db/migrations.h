#pragma once

#include "db/connection.h"

namespace gantry {

/// The SQL of each file in migrations/, in order. A project's format version is how many of them it has had.
using Migrations = std::vector<std::string>;

const Migrations& builtInMigrations();

/// Zero where there is no project. Call within a transaction.
std::size_t formatVersion(Connection& connection);

/// Runs those that the project has not had. Call within a write transaction, so that all of them happen or none.
void migrate(Connection& connection, const Migrations& migrations);

} // namespace gantry
