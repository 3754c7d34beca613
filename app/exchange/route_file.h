#pragma once

#include "core/project/motion_records.h"

#include <filesystem>
#include <span>

namespace gantry {

/// From a table with the columns at, x, y, z and perhaps yaw, pitch and roll. Errors name the file and the row.
std::vector<RouteKey> readRouteFile(const std::filesystem::path& file);

/// As CSV that readRouteFile gives back exactly.
void writeRouteFile(const std::filesystem::path& file, std::span<const RouteKey> keys);

} // namespace gantry
