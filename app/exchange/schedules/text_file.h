#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace gantry {

/// As decodeText(), but hands back bytes that are UTF-8 already, since copying a whole file takes thrice its memory.
std::string decodeFile(std::string bytes, const std::string& encoding);

/// The file as UTF-8, with LF for every kind of line end and plain spaces for no-break ones. Throws with a cause alone.
std::string readTextFile(const std::filesystem::path& file, const std::string& encoding, std::uint64_t limitMegabytes);

} // namespace gantry
