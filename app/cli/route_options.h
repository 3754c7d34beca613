#pragma once

#include "app/cli/command.h"
#include "core/project/project.h"

namespace gantry {

Option craneOption();
Option standOption();
Option loadOption();
Option riggingOption();

/// From those four. What is not given stays as the route has it.
void setLifting(const Project& project, const Arguments& arguments, Route& route);

/// The same for the part of its task in which the route runs, from the options that name its start and its end.
void setHours(const Project& project, const Arguments& arguments, const std::array<std::string, 2>& options,
              Route& route);

} // namespace gantry
