#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace gantry {

// What Gantry's processes need of the operating system, beyond what Qt offers.

/// Where a program of ours lies: beside the running one. Needs no QCoreApplication.
std::filesystem::path siblingProgram(std::string_view name);

/// Called by a child, first. Allocations past the limit fail, a crash leaves no core file or dialog, standard output
/// carries bytes unchanged, and the child ends if its parent does.
void confineThisProcess(std::uint64_t memoryBytes);

/// Makes a write past the user's file size limit fail like one to a full disk, instead of killing the program.
void surviveFileSizeLimit();

/// Runs that program in this one's place, and ends with its status. Returns only by throwing.
[[noreturn]] void replaceProcess(const std::filesystem::path& program, std::vector<std::string> arguments);

} // namespace gantry
