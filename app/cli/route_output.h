#pragma once

#include "app/cli/json_output.h"
#include "core/project/motion_records.h"

namespace gantry {

/// Rows as in a route's file.
Json keysJson(const Route& route);

/// A table that also names the move which leads to each key.
std::string keysText(const Route& route);

} // namespace gantry
