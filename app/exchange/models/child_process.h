#pragma once

#include <cstdint>
#include <filesystem>

namespace gantry {

// All that running a child process needs from the operating system, beyond what Qt offers.

/// Where a program of ours lies: beside the running one. Needs no QCoreApplication.
std::filesystem::path siblingProgram(std::string_view name);

/// Called by the child, first. Allocations past the limit fail, a crash leaves no core file or dialog, and standard
/// output carries bytes unchanged.
void confineThisProcess(std::uint64_t memoryBytes);

} // namespace gantry
