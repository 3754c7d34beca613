#pragma once

#include "app/cli/command.h"

namespace gantry {

/// gantry(1), in roff.
std::string manPage(const std::vector<Command>& commands, std::string_view version);

} // namespace gantry
