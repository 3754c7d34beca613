#include "app/actions/export_picture.h"

#include "app/actions/film/studio.h"
#include "app/exchange/format.h"
#include "app/exchange/staged_files.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"
#include "core/schedule/task_queries.h"

#include <QBuffer>
#include <QImageWriter>
#include <fmt/format.h>

namespace gantry {
namespace {

struct Encoding {
    const char* format;
    int quality;
};

Encoding encodingFor(const std::filesystem::path& file, const Shot& shot)
{
    const std::string extension = extensionOf(file);
    if (extension == "png") {
        // For a PNG, quality is only how little time goes into compressing it.
        return {"png", 70};
    }
    if (extension != "jpg" && extension != "jpeg") {
        throw Error({.file = pathText(file), .cause = "a picture's name must end in .png, .jpg or .jpeg"});
    }
    if (shot.options.backdrop == Backdrop::Transparent) {
        throw Error({.file = pathText(file), .cause = "a JPEG cannot be transparent; end the name in .png"});
    }
    return {"jpeg", 93};
}

/// Through memory, since an image writer does not say that a disk is full.
std::string encoded(const QImage& image, Encoding encoding, const std::filesystem::path& target)
{
    QBuffer bytes;
    QImageWriter writer(&bytes, encoding.format);
    writer.setQuality(encoding.quality);
    if (!writer.write(image)) {
        throw Error({.file = pathText(target), .cause = writer.errorString().toStdString()});
    }
    return bytes.data().toStdString();
}

void writePictures(const Project& project, const std::vector<std::filesystem::path>& files, const Shot& shot,
                   std::span<const SiteTime> dates, const Progress& progress)
{
    StagedFiles staged(files);
    Studio studio(project);
    studio.prepare(shot);
    // One camera for all, so that they line up.
    const Camera camera = cameraOf(shot, studio.scene());
    const auto count = static_cast<double>(files.size());
    for (std::size_t index = 0; index < files.size(); ++index) {
        const std::string ofSeries = files.size() > 1 ? fmt::format(" picture {} of {}", index + 1, files.size()) : "";
        const Progress one([&](std::string_view step, double fraction) {
            progress.report(std::string(step) + ofSeries, (static_cast<double>(index) + fraction) / count);
        });
        const QImage image = studio.draw(camera, {dates[index], dates[index]}, one.part(0, 0.8));
        one.report("Writing", 0.8);
        staged.write(index, encoded(image, encodingFor(files[index], shot), files[index]));
        one.report("Writing", 1);
    }
    progress.throwIfCancelled();
    staged.commit();
}

SiteTime stepsAfter(SiteTime first, SeriesStep step, int count)
{
    using namespace std::chrono;
    if (step == SeriesStep::Week) {
        return first + weeks(count);
    }
    const local_days day = floor<days>(first);
    const year_month_day moved = year_month_day(day) + months(count);
    return (moved.ok() ? local_days(moved) : local_days(moved.year() / moved.month() / last)) + (first - day);
}

} // namespace

void checkPictureSize(PixelSize size, const std::filesystem::path& file)
{
    const auto [width, height] = size;
    if (std::min(width, height) < smallestPictureSide || std::max(width, height) > largestPictureSide ||
        std::int64_t(width) * height > mostPictureMegapixels * std::int64_t(1'000'000)) {
        throw Error({.file = pathText(file),
                     .cause = fmt::format("cannot make a picture of {}x{}: each side must be from {} to {} pixels, "
                                          "and the whole at most {} megapixels",
                                          width, height, smallestPictureSide, formatCount(largestPictureSide),
                                          mostPictureMegapixels)});
    }
}

QImage drawPicture(const Project& project, const Shot& shot, std::optional<SiteTime> time, const Progress& progress)
{
    checkPictureSize(shot.size);
    Studio studio(project);
    studio.prepare(shot);
    const SiteTime date = time.value_or(endOfTime);
    return studio.draw(cameraOf(shot, studio.scene()), {date, date}, progress);
}

void exportPicture(const Project& project, const std::filesystem::path& file, const Shot& shot,
                   std::optional<SiteTime> time, const Progress& progress)
{
    encodingFor(file, shot);
    checkPictureSize(shot.size, file);
    writePictures(project, {file}, shot, std::array{time.value_or(endOfTime)}, progress);
}

std::vector<SiteTime> seriesDates(const std::optional<Period>& schedule, const PictureSeries& series)
{
    if (!schedule) {
        throw Error({.cause = "a series follows the schedule, and the project has none"});
    }
    const SiteTime first = series.from.value_or(std::chrono::floor<std::chrono::days>(schedule->start) + noon);
    if (series.until && *series.until < first) {
        throw Error({.cause = fmt::format("the series would end on {}, before it starts on {}",
                                          formatTime(*series.until), formatTime(first))});
    }
    std::vector<SiteTime> dates{first};
    for (;;) {
        const SiteTime next = stepsAfter(first, series.step, static_cast<int>(dates.size()));
        if (series.until ? next > *series.until : dates.back() >= schedule->finish) {
            return dates;
        }
        if (dates.size() == mostPicturesInSeries) {
            throw Error({.cause = fmt::format("a series can have at most {} pictures; choose fewer dates",
                                              formatCount(mostPicturesInSeries))});
        }
        dates.push_back(next);
    }
}

std::vector<std::filesystem::path> exportPictureSeries(const Project& project, const std::filesystem::path& file,
                                                       const Shot& shot, const PictureSeries& series,
                                                       const Progress& progress)
{
    encodingFor(file, shot);
    checkPictureSize(shot.size, file);
    const std::vector<SiteTime> dates =
        seriesDates(schedulePeriod(shot.baselineDates ? atBaseline(project) : project), series);
    std::vector<std::filesystem::path> files;
    files.reserve(dates.size());
    for (const SiteTime date : dates) {
        files.push_back(file.parent_path() /
                        pathFrom(pathText(file.stem()) + '-' + formatDate(date) + pathText(file.extension())));
    }
    writePictures(project, files, shot, dates, progress);
    return files;
}

} // namespace gantry
