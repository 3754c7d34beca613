#include "app/actions/film/video_format.h"

#include "app/exchange/format.h"
#include "core/base/error.h"
#include "core/base/path_text.h"

namespace gantry {

VideoFormat videoFormatOf(const std::filesystem::path& file)
{
    const std::string extension = extensionOf(file);
    if (extension != "mp4" && extension != "gif") {
        throw Error({.file = pathText(file), .cause = "a video's name must end in .mp4 or .gif"});
    }
    return extension == "mp4" ? VideoFormat::Mp4 : VideoFormat::Gif;
}

} // namespace gantry
