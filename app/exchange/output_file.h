#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace gantry {

/// Writes beside the target and renames, so a failure leaves the old file whole. Throws, naming the file and cause.
void writeFileWhole(const std::filesystem::path& file, std::string_view bytes);

struct OutputFile {
    std::filesystem::path path;
    std::string_view bytes;
};

/// The same for a few files that belong together: none is renamed until all are written.
void writeFilesWhole(const std::vector<OutputFile>& files);

} // namespace gantry
