#include "app/report/report_pictures.h"

#include "app/render/saved_view.h"
#include "app/report/report_colours.h"
#include "core/base/error.h"

#include <QBuffer>
#include <QPainter>

#include <unordered_set>

namespace gantry {
namespace {

constexpr int trialWidthPixels = 256;
constexpr std::size_t mostSightLines = 200;
constexpr Colour seeThroughColour{214, 220, 228, 30};

/// No material or state has it, however it is lit.
constexpr Colour markerColour{255, 0, 255};

constexpr QRgb pinColour = 0xd92d20;

/// Of a picture's width.
constexpr double planShare = 0.22;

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

std::optional<QPointF> placeIn(const QSize& size, const Camera& camera, const Vec3& point)
{
    const std::optional<Pixel> pixel = pixelOf(camera, point, {size.width(), size.height()});
    return pixel ? std::optional(QPointF(pixel->x, pixel->y)) : std::nullopt;
}

/// Dark over white, so that it shows on any ground.
template <typename Paint>
void paintHaloed(QPainter& painter, double widthPixels, const Paint& paint)
{
    painter.setBrush(Qt::NoBrush);
    for (const auto& [colour, width] : {std::pair(QColor(Qt::white), 2.3), std::pair(QColor(inkColour), 1.0)}) {
        painter.setPen(QPen(colour, width * widthPixels, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        paint();
    }
}

void paintPin(QPainter& painter, const QPointF& place, double radius)
{
    painter.setPen(QPen(Qt::white, radius / 3));
    painter.setBrush(QColor(pinColour));
    painter.drawEllipse(place, radius, radius);
}

} // namespace

const Solids& ReportPictures::solids()
{
    m_solids.follow(m_scene);
    return m_solids;
}

void ReportPictures::setAppearance(const Appearance& appearance)
{
    m_usual = withAppearance({}, m_scene.project(), appearance);
}

QImage ReportPictures::drawWith(const RenderOptions& options, const ReportPicture& picture, int widthPixels)
{
    if (!m_renderer) {
        m_renderer.emplace();
    }
    m_scene.setTime(picture.time);
    return m_renderer->draw(m_scene, picture.camera, options,
                            {widthPixels, static_cast<int>(widthPixels / ReportPicture::aspect)});
}

QImage ReportPictures::drawBare(const ReportPicture& picture, int widthPixels)
{
    const bool ghosted = picture.others == ReportPicture::Others::Ghosted;
    RenderOptions options = ghosted ? RenderOptions{.ghostRest = true} : m_usual;
    options.stateColours = picture.others == ReportPicture::Others::AsUsual;
    for (const auto& [object, colour] : picture.colours) {
        options.colours[object] = colour;
    }
    if (picture.cutAway) {
        m_scene.setTime(picture.time);
        for (const auto& [object, colour] : obstaclesMadeSeeThrough(m_scene, picture)) {
            options.colours[object] = colour;
        }
    }
    return drawWith(options, picture, widthPixels);
}

void ReportPictures::paintSitePlan(QPainter& painter, const Vec3& spot)
{
    const QRect whole = painter.viewport();
    const int width = static_cast<int>(planShare * whole.width());
    if (m_plan.width() != width) {
        m_scene.setTime(endOfTime);
        const Camera above{
            .yawRadians = glm::radians(90.0), .pitchRadians = glm::radians(-90.0), .fovRadians = glm::radians(8.0)};
        m_planCamera = fitted(above, m_scene, ReportPicture::aspect);
        m_plan = drawWith({}, {.camera = m_planCamera}, 3 * width).scaledToWidth(width, Qt::SmoothTransformation);
    }
    const int margin = width / 20;
    const QRectF frame(QPoint(whole.width() - width - margin, whole.height() - m_plan.height() - margin),
                       m_plan.size());
    painter.drawImage(frame.topLeft(), m_plan);
    paintHaloed(painter, width / 160.0, [&] { painter.drawRect(frame); });
    if (const auto place = placeIn(m_plan.size(), m_planCamera, spot)) {
        paintPin(painter, frame.topLeft() + *place, width / 30.0);
    }
}

QImage ReportPictures::draw(const ReportPicture& picture, int widthPixels)
{
    QImage image = drawBare(picture, widthPixels);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const double linePixels = std::max(widthPixels / 400.0, 1.0);

    QPolygonF trail;
    for (const Vec3& point : picture.trail) {
        if (const auto place = placeIn(image.size(), picture.camera, point)) {
            trail << *place;
        }
    }
    if (!trail.isEmpty()) {
        paintHaloed(painter, linePixels, [&] {
            painter.drawPolyline(trail);
            painter.drawEllipse(trail.first(), 2 * linePixels, 2 * linePixels);
        });
    }
    for (const Vec3& pin : picture.pins) {
        if (const auto place = placeIn(image.size(), picture.camera, pin)) {
            paintPin(painter, *place, 2.6 * linePixels);
        }
    }
    if (picture.spot) {
        if (const auto place = placeIn(image.size(), picture.camera, *picture.spot)) {
            paintHaloed(painter, linePixels, [&] { painter.drawEllipse(*place, 14 * linePixels, 14 * linePixels); });
        }
        paintSitePlan(painter, *picture.spot);
    }
    painter.end();
    return image;
}

double ReportPictures::visibleShare(const ReportPicture& picture)
{
    RenderOptions options = m_usual;
    options.quality = RenderQuality::Quick;
    options.colours.clear();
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

QByteArray encodedPicture(const QImage& image, const char* format)
{
    // For a PNG, quality is only how little time goes into compressing it.
    constexpr int quality = 85;
    QBuffer bytes;
    if (!image.save(&bytes, format, quality)) {
        throw Error({.cause = std::string("Qt cannot write ") + format + " pictures; install its image plugins"});
    }
    return bytes.data();
}

QImage logoImage(const StoredPicture& logo)
{
    constexpr QSize largest(900, 400);
    const QImage image = logo.bytes ? QImage::fromData(QByteArrayView(*logo.bytes)) : QImage();
    const bool fits = image.width() <= largest.width() && image.height() <= largest.height();
    return fits ? image : image.scaled(largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace gantry
