#pragma once

#include "db/connection.h"

namespace gantry {

std::unique_ptr<Connection> sqliteConnection(const std::string& path);

} // namespace gantry
