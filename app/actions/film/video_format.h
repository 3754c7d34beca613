#pragma once

#include <filesystem>

namespace gantry {

enum class VideoFormat { Mp4, Gif };

/// By its extension. Throws if that is neither.
VideoFormat videoFormatOf(const std::filesystem::path& file);

} // namespace gantry
