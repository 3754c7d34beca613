#pragma once

#include "app/actions/film/shot.h"
#include "core/base/progress.h"
#include "core/project/project.h"

class QImage;

namespace gantry {

inline constexpr int smallestPictureSide = 16;
inline constexpr int largestPictureSide = 32000;
inline constexpr int mostPictureMegapixels = 400;
inline constexpr std::size_t mostPicturesInSeries = 1000;

/// Throws, naming any file given, if the size is past those limits.
void checkPictureSize(PixelSize size, const std::filesystem::path& file = {});

// Give these the project with its current dates. They draw in a Studio, so see there. With no `time`, it is the
// finished plant. A file's name ends in .png, .jpg or .jpeg. They throw, leaving any older files as they were.

QImage drawPicture(const Project& project, const Shot& shot, std::optional<SiteTime> time,
                   const Progress& progress = {});

void exportPicture(const Project& project, const std::filesystem::path& file, const Shot& shot,
                   std::optional<SiteTime> time = {}, const Progress& progress = {});

enum class SeriesStep { Week, Month };

constexpr std::array<std::string_view, 2> wordsFor(SeriesStep)
{
    return {"week", "month"};
}

struct PictureSeries {
    SeriesStep step = SeriesStep::Month;
    std::optional<SiteTime> from;  ///< Otherwise noon on the schedule's first day.
    std::optional<SiteTime> until; ///< Otherwise it runs until it has shown the finished plant.
};

/// Throws if there are none or too many, or if there is no schedule.
std::vector<SiteTime> seriesDates(const std::optional<Period>& schedule, const PictureSeries& series);

/// Writes "site-2027-03-01.png" and so on for the file "site.png", and returns those paths.
std::vector<std::filesystem::path> exportPictureSeries(const Project& project, const std::filesystem::path& file,
                                                       const Shot& shot, const PictureSeries& series,
                                                       const Progress& progress = {});

} // namespace gantry
