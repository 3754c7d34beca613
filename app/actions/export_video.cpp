#include "app/actions/export_video.h"

#include "app/actions/export_picture.h"
#include "app/actions/film/studio.h"
#include "app/actions/film/video_encoder.h"
#include "app/render/state_colours.h"
#include "app/render/variance_colours.h"
#include "core/base/error.h"
#include "core/base/number_text.h"

#include <QPainter>
#include <fmt/format.h>

namespace gantry {
namespace {

/// What H.264's highest level allows.
constexpr std::int64_t mostVideoPixels = std::int64_t(8192) * 4352;

constexpr int mostSampleFrames = 16;
constexpr PixelSize sampleSize{320, 240};

/// Small frames from all through the film, the logo, and shades of each colour that has a meaning: the frames may miss
/// one that shows only briefly.
QImage colourSampleOf(Studio& studio, const FilmPlan& plan, const Progress& progress)
{
    Film film(studio, plan, sampleSize);
    std::vector<QColor> colours{Qt::black, toQColor(selectionColour)};
    for (const StateStyle& style : stateStyles) {
        colours.push_back(toQColor(style.colour));
    }
    if (plan.shot.lateAndEarly) {
        colours.insert(colours.end(), {toQColor(lateColour), toQColor(earlyColour)});
    }
    const Captions& captions = studio.fixedCaptions();
    for (const LegendEntry& entry : captions.legend.key) {
        colours.push_back(toQColor(entry.colour));
    }

    const auto [width, height] = sampleSize;
    const int frames = std::clamp(film.frameCount() / 4, 1, mostSampleFrames);
    QImage sample(width, height * (frames + 1), QImage::Format_RGB32);
    sample.fill(Qt::white);
    QPainter painter(&sample);
    const double band = height / 4.0 / static_cast<double>(colours.size());
    for (double top = 0; const QColor& colour : colours) {
        QLinearGradient shades(0, 0, width, 0);
        shades.setStops({{0, colour.darker(250)}, {0.6, colour}, {0.75, colour}, {1, Qt::white}});
        painter.fillRect(QRectF(0, top, width, band), shades);
        top += band;
    }
    painter.drawImage(QRect(0, height / 2, width / 2, height / 2), captions.logo);
    for (int index = 0; index < frames; ++index) {
        progress.report("Choosing colours", static_cast<double>(index) / frames);
        const QImage frame = film.draw(static_cast<int>((index + 0.5) / frames * film.frameCount()));
        painter.drawImage(QRect(0, height * (index + 1), width, height), frame);
    }
    painter.end();
    return sample;
}

} // namespace

FilmPlan usualFilm(VideoFormat format)
{
    const bool isGif = format == VideoFormat::Gif;
    return {.shot = {.size = isGif ? PixelSize{800, 450} : PixelSize{1280, 720}, .overlays = everyOverlay()},
            .framesPerSecond = isGif ? 10.0 : 25.0};
}

void checkFilm(const FilmPlan& plan, VideoFormat format)
{
    const auto refuse = [](std::string cause) { throw Error({.cause = std::move(cause)}); };
    const auto [width, height] = plan.shot.size;
    if (std::min(width, height) < smallestPictureSide || std::max(width, height) > largestVideoSide ||
        std::int64_t(width) * height > mostVideoPixels) {
        refuse(fmt::format("cannot make a video of {}x{}: each side must be from {} to {} pixels, and the whole at "
                           "most 35 megapixels",
                           width, height, smallestPictureSide, formatCount(largestVideoSide)));
    }
    if (format == VideoFormat::Gif && plan.framesPerSecond > mostGifFramesPerSecond) {
        refuse(fmt::format("a GIF can have at most {} frames a second", mostGifFramesPerSecond));
    }
    if (plan.from && plan.until && *plan.until < *plan.from) {
        refuse("the film's last date is before its first");
    }
    frameCountOf(plan);
}

VideoResult exportVideo(const Project& project, const std::filesystem::path& file, FilmPlan plan,
                        const Progress& progress)
{
    checkFilm(plan, videoFormatOf(file));
    const int frames = frameCountOf(plan);
    const bool isGif = videoFormatOf(file) == VideoFormat::Gif;
    PixelSize& size = plan.shot.size;
    if (!isGif) {
        // Players take H.264 only with its colour at half size, which cannot express an odd side.
        size = {size.width + size.width % 2, size.height + size.height % 2};
    }
    VideoEncoder encoder(file, size, plan.framesPerSecond);
    Studio studio(project);
    const double sampling = isGif ? std::min(0.1, mostSampleFrames / (2.0 * frames)) : 0;
    const QImage colourSample = isGif ? colourSampleOf(studio, plan, progress.part(0, sampling)) : QImage();
    Film film(studio, plan);
    encoder.start(colourSample);

    const Progress filming = progress.part(sampling, 1);
    for (int frame = 0; frame <= frames; ++frame) {
        const std::string step =
            frame < frames ? fmt::format("Frame {} of {}", frame + 1, frames) : std::string("Finishing");
        const double done = frame / (frames + 1.0);
        const auto poll = [&] {
            filming.report(step, done);
            filming.throwIfCancelled();
        };
        if (frame < frames) {
            encoder.add(film.draw(frame, Progress([&](std::string_view, double) { poll(); })), poll);
        } else {
            encoder.finish(poll);
        }
    }
    return {frames, size};
}

} // namespace gantry
