#pragma once

#include "core/project/change.h"

#include <filesystem>

namespace gantry {

inline constexpr int mostLogoMegabytes = 2;
inline constexpr int mostLogoPixels = 4096; ///< Across, and down.

/// Throws, naming the file, unless it is a PNG or JPEG picture within the limits.
StoredPicture readLogo(const std::filesystem::path& file);

/// What is not given stays as it is.
struct ProjectInfoEdit {
    std::optional<std::string> name;
    std::optional<std::string> site;
    std::optional<std::string> client;
    std::optional<std::string> notes;
    std::optional<StoredPicture> logo; ///< One with no bytes removes it.
};

/// Throws if the name would be blank.
Change projectInfoChange(const Project& project, const ProjectInfoEdit& edit);

} // namespace gantry
