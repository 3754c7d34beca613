#pragma once

#include "app/cli/json_output.h"

namespace gantry {

Json craneJson(const Project& project, const Crane& crane);

/// A row for each.
std::string cranesText(const Project& project, const std::vector<const Crane*>& cranes);

/// To follow the row of one crane.
std::string chartAndLiftsText(const Project& project, const Crane& crane);

} // namespace gantry
