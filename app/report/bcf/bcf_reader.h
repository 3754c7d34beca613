#pragma once

#include "app/exchange/zip_file.h"
#include "app/report/bcf/bcf_topic.h"
#include "core/base/progress.h"

#include <filesystem>
#include <map>

namespace gantry {

inline constexpr std::uint64_t largestBcfMegabytes = 1000;
inline constexpr std::uint64_t largestUnpackedBcfMegabytes = 2000;
inline constexpr std::size_t mostBcfTopics = 100'000;

/// By its extension: .bcf or .bcfzip.
bool isBcfFile(const std::filesystem::path& file);

/// Reads versions 1.0 to 3.0. Nothing is unpacked to disk, and nothing that the file refers to outside itself is read.
/// Errors name the entry and the cause, but not the file.
class BcfReader {
public:
    explicit BcfReader(const std::filesystem::path& file);

    /// A damaged topic throws. A damaged viewpoint is left out, with a warning.
    std::vector<BcfTopic> topics(std::vector<std::string>& warnings, const Progress& progress = {});

    /// A small JPEG of the viewpoint's snapshot. None if it has none that can be read.
    StoredPicture thumbnailOf(const BcfViewpoint& viewpoint);

private:
    std::optional<std::string> read(const std::string& path);
    BcfTopic readTopic(const std::string& folder, std::vector<std::string>& warnings);

    ZipFile m_archive;
    std::map<std::string, std::string> m_names; ///< By their paths in lower case, with forward slashes.
    std::vector<std::string> m_folders;         ///< Of the topics, each with its last slash.
};

} // namespace gantry
