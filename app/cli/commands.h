#pragma once

#include "app/cli/command.h"

namespace gantry {

/// One for each file in commands/: some_name.cpp defines `Command someNameCommand()`. The build writes the list.
std::vector<Command> allCommands();

} // namespace gantry
