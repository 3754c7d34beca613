#pragma once

#include <filesystem>
#include <string_view>

namespace gantry {

/// Writes beside the target and renames, so a failure leaves the old file whole. Throws, naming the file and cause.
void writeFileWhole(const std::filesystem::path& file, std::string_view bytes);

} // namespace gantry
