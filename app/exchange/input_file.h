#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace gantry {

// These throw with a cause alone.

/// Throws unless it is an ordinary file with something in it.
std::uint64_t inputFileSize(const std::filesystem::path& file);

/// Throws, before reading any of it, if the file is larger than the limit.
std::string readFileWhole(const std::filesystem::path& file, std::uint64_t limitMegabytes);

} // namespace gantry
