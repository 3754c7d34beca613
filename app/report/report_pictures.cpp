#include "app/report/report_pictures.h"

#include <unordered_set>

namespace gantry {
namespace {

constexpr int trialWidthPixels = 256;
constexpr std::size_t mostSightLines = 200;
constexpr Colour seeThroughColour{214, 220, 228, 30};

/// No material or state has it, however it is lit.
constexpr Colour markerColour{255, 0, 255};

double markedPixels(const QImage& image)
{
    double count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            count += std::min(qRed(pixel), qBlue(pixel)) > qGreen(pixel) + 60 ? 1 : 0;
        }
    }
    return count;
}

bool crosses(const Box& box, const Vec3& from, const Vec3& to)
{
    const Vec3 atMin = (box.min - from) / (to - from);
    const Vec3 atMax = (box.max - from) / (to - from);
    const Vec3 entry = glm::min(atMin, atMax);
    const Vec3 exit = glm::max(atMin, atMax);
    return std::max({0.0, entry.x, entry.y, entry.z}) <= std::min({1.0, exit.x, exit.y, exit.z});
}

/// Everything whose box lies between the eye and the subject. Boxes err toward too much, which takes the far side of
/// a containment ring with its near side, as a cutaway drawing would.
std::map<ObjectId, Colour> obstaclesMadeSeeThrough(const Scene& scene, const ReportPicture& picture)
{
    const std::unordered_set<ObjectId> subject(picture.subject.begin(), picture.subject.end());
    std::vector<Vec3> targets;
    for (std::size_t i = 0; i < picture.subject.size(); i += picture.subject.size() / mostSightLines + 1) {
        targets.push_back(scene.items()[*scene.itemOf(picture.subject[i])].bounds.centre());
    }
    std::map<ObjectId, Colour> colours;
    for (const SceneItem& item : scene.items()) {
        const auto hides = [&](const Vec3& target) { return crosses(item.bounds, picture.camera.eye, target); };
        if (!subject.contains(item.object->id) && std::ranges::any_of(targets, hides)) {
            colours[item.object->id] = seeThroughColour;
        }
    }
    return colours;
}

} // namespace

QImage ReportPictures::drawWith(const RenderOptions& options, const ReportPicture& picture, int widthPixels)
{
    if (!m_renderer) {
        m_renderer.emplace();
    }
    m_scene.setTime(picture.time);
    return m_renderer->draw(m_scene, picture.camera, options,
                            {widthPixels, static_cast<int>(widthPixels / ReportPicture::aspect)});
}

QImage ReportPictures::draw(const ReportPicture& picture, int widthPixels)
{
    RenderOptions options;
    if (picture.cutAway) {
        options.colours = obstaclesMadeSeeThrough(m_scene, picture);
    }
    return drawWith(options, picture, widthPixels);
}

double ReportPictures::visibleShare(const ReportPicture& picture)
{
    RenderOptions options{.quality = RenderQuality::Quick};
    for (const ObjectId object : picture.subject) {
        options.colours[object] = markerColour;
    }
    const double visible = markedPixels(drawWith(options, picture, trialWidthPixels));
    for (const SceneItem& item : m_scene.items()) {
        if (!options.colours.contains(item.object->id)) {
            options.hidden.push_back(item.object->id);
        }
    }
    const double whole = markedPixels(drawWith(options, picture, trialWidthPixels));
    return whole > 0 ? visible / whole : 1;
}

} // namespace gantry
