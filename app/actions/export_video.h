#pragma once

#include "app/actions/film/film.h"
#include "app/actions/film/video_format.h"
#include "core/project/project.h"

namespace gantry {

inline constexpr int largestVideoSide = 8192;

/// A GIF counts time in hundredths of a second, and browsers slow down one that asks for less than two.
inline constexpr double mostGifFramesPerSecond = 50;

/// With every overlay, and a size and pace that suit the format.
FilmPlan usualFilm(VideoFormat format);

/// Throws if its size, length or pace is past the limits, or its dates are the wrong way round.
void checkFilm(const FilmPlan& plan, VideoFormat format);

struct VideoResult {
    int frames = 0;
    PixelSize size; ///< An MP4's odd sides are one pixel longer than was asked, as players need.
};

/// `file` ends in .mp4 or .gif. Draws in a Studio, so see there. Throws, leaving any older file as it was.
VideoResult exportVideo(const Project& project, const std::filesystem::path& file, FilmPlan plan,
                        const Progress& progress = {});

} // namespace gantry
