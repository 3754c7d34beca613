#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace gantry {

/// The only way from a name in a model to a file. It leads to nothing outside the model's folder.
class ModelFolder {
public:
    explicit ModelFolder(const std::filesystem::path& model);

    /// Paths in models are often those of the machine that wrote them, so this tries the whole path below the folder,
    /// then less and less of it down to the name alone, then the usual subfolders, all in any letter case.
    std::optional<std::filesystem::path> find(std::string_view written);

private:
    /// By name in lower case.
    using Listing = std::multimap<std::string, std::filesystem::path>;

    std::optional<std::filesystem::path> findPath(std::string_view written);
    std::optional<std::filesystem::path> entry(const std::filesystem::path& folder, const std::string& name);

    std::filesystem::path m_root;
    std::map<std::filesystem::path, Listing> m_listings;
};

/// What follows the last slash of either kind.
std::string_view fileNameIn(std::string_view written);

} // namespace gantry
