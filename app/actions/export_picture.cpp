#include "app/actions/export_picture.h"

#include "app/exchange/output_file.h"
#include "app/render/legend.h"
#include "app/render/offscreen_renderer.h"
#include "app/render/variance_colours.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"
#include "core/project/name_pattern.h"
#include "core/schedule/task_queries.h"

#include <QBuffer>
#include <QImageWriter>
#include <QPainter>
#include <fmt/core.h>

namespace gantry {
namespace {

struct Encoding {
    const char* format;
    int quality;
};

Encoding encodingFor(const std::filesystem::path& file)
{
    const std::string extension = foldCase(pathText(file.extension()));
    if (extension == ".png") {
        // For a PNG, quality is only how little time goes into compressing it.
        return {"png", 70};
    }
    if (extension == ".jpg" || extension == ".jpeg") {
        return {"jpeg", 93};
    }
    throw Error({.file = pathText(file), .cause = "a picture's name must end in .png, .jpg or .jpeg"});
}

void checkSize(const PictureRequest& request)
{
    const auto [width, height] = request.size;
    if (std::min(width, height) < smallestPictureSide || std::max(width, height) > largestPictureSide ||
        std::int64_t(width) * height > mostPictureMegapixels * std::int64_t(1'000'000)) {
        throw Error({.file = pathText(request.file),
                     .cause = fmt::format("cannot make a picture of {}x{}: each side must be from {} to {} pixels, "
                                          "and the whole at most {} megapixels",
                                          width, height, smallestPictureSide, formatCount(largestPictureSide),
                                          mostPictureMegapixels)});
    }
}

Camera cameraFor(const PictureRequest& request, const Scene& scene)
{
    if (request.camera) {
        return *request.camera;
    }
    const Camera usual = defaultView(scene, request.size.aspect());
    if (!request.eye && !request.target) {
        return usual;
    }
    return lookingAt(request.eye.value_or(usual.eye), request.target.value_or(usual.target()));
}

/// On a thumbnail they would be unreadable, or would hide the plant.
void addDateAndLegend(QImage& image, const Scene& scene, const LegendNotes& notes)
{
    const double textHeight = std::min(image.height() / 54.0, image.width() / 60.0);
    if (textHeight >= 6) {
        QPainter painter(&image);
        paintDateAndLegend(painter, image.rect(), scene, std::max(textHeight, 9.0), true, notes);
    }
}

} // namespace

void exportPicture(const Project& project, const PictureRequest& request, const Progress& progress)
{
    const Encoding encoding = encodingFor(request.file);
    checkSize(request);
    RenderOptions options = request.options;
    if (request.lateAndEarly) {
        requireBaseline(project);
        options.colours.merge(lateAndEarlyColours(project));
    }
    Scene scene(request.baselineDates ? atBaseline(project) : project);
    scene.setTime(request.time.value_or(endOfTime));
    const Camera camera = cameraFor(request, scene);

    QImage image = OffscreenRenderer().draw(scene, camera, options, request.size, progress.part(0, 0.8));
    if (request.legend && (scene.time() != endOfTime || request.lateAndEarly)) {
        addDateAndLegend(image, scene, {request.baselineDates ? "baseline" : "", request.lateAndEarly});
    }

    progress.report("Writing", 0.8);
    QBuffer bytes;
    QImageWriter writer(&bytes, encoding.format);
    writer.setQuality(encoding.quality);
    if (!writer.write(image)) {
        throw Error({.file = pathText(request.file), .cause = writer.errorString().toStdString()});
    }
    progress.throwIfCancelled();
    writeFileWhole(request.file, {bytes.data().constData(), static_cast<std::size_t>(bytes.size())});
}

} // namespace gantry
