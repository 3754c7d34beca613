#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace gantry {

// Gantry's text is UTF-8 everywhere. A path's own narrow form is not, on Windows.

inline std::string pathText(const std::filesystem::path& path)
{
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

inline std::filesystem::path pathFrom(std::string_view text)
{
    return std::u8string(text.begin(), text.end());
}

} // namespace gantry
