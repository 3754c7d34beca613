#pragma once

#include "app/cli/command.h"

namespace gantry {

// Scripts that complete commands, their options, the words that an option may take, and otherwise files.

std::string bashCompletion(const std::vector<Command>& commands);
std::string zshCompletion(const std::vector<Command>& commands);

} // namespace gantry
