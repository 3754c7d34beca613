#pragma once

#include "db/connection.h"
#include "db/server_address.h"

namespace gantry {

std::unique_ptr<Connection> postgresConnection(const ServerAddress& address);

} // namespace gantry
