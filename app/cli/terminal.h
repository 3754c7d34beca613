#pragma once

#include <string>
#include <vector>

namespace gantry {

// What the command line needs of the operating system.

bool standardErrorIsTerminal();

/// From the first call on, Ctrl-C only makes this true, so that a job can tidy up. A second Ctrl-C ends the program.
bool wasInterrupted();

/// Becomes that program. Returns only by throwing.
[[noreturn]] void replaceProcess(const std::string& program, std::vector<std::string> arguments);

} // namespace gantry
