#pragma once

#include "app/cli/command.h"

#include <variant>

namespace gantry {

struct Invocation {
    Command command;
    Arguments arguments;
};

/// The command to run, or the text that --help or --version asked for. `words` follow the program's name.
/// Throws a UsageError.
std::variant<Invocation, std::string> parseCommandLine(const std::vector<Command>& commands,
                                                       std::vector<std::string> words);

} // namespace gantry
