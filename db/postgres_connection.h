#pragma once

#include "db/connection.h"

namespace gantry {

std::unique_ptr<Connection> postgresConnection(const std::string& url);

} // namespace gantry
