#pragma once

#include <filesystem>
#include <string_view>

namespace gantry {

/// Writes beside the target and renames, so a failure leaves the old file whole. Throws, naming the file and cause.
void writeFileWhole(const std::filesystem::path& file, std::string_view bytes);

/// Makes a write past the user's file size limit fail like one to a full disk, instead of killing the program.
void surviveFileSizeLimit();

} // namespace gantry
