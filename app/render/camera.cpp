#include "app/render/camera.h"

#include "app/render/ground.h"
#include "core/base/error.h"

#include <cmath>
#include <numbers>

namespace gantry {
namespace {

constexpr double quarterTurn = std::numbers::pi / 2;

/// The share of the view's width or height that a fitted subject takes.
constexpr double fittedShare = 0.95;

/// The view draws back by up to this factor to hold all of the ground, sooner than cut off just its corner.
constexpr double roomForGround = 1.25;

/// Zooming and fitting stop here, since multiplying a distance of nothing never gets away again.
constexpr double closestMetres = 0.001;

/// Finds the nearest place from which points are all in view, as where the four sides of the view touch them.
class Framing {
public:
    Framing(const Camera& camera, double aspect)
        : m_camera(camera), m_axes(camera.axes()),
          m_slopes(glm::dvec2(aspect, 1) * std::tan(camera.fovRadians / 2) * fittedShare)
    {
    }

    void add(const Vec3& point)
    {
        const Vec3 seen = point * m_axes;
        m_seen.add(seen);
        const glm::dvec2 widening = m_camera.orthographic ? glm::dvec2(0) : m_slopes * seen.z;
        m_high = glm::max(m_high, glm::dvec2(seen) - widening);
        m_low = glm::min(m_low, glm::dvec2(seen) + widening);
    }

    void add(const Box& box)
    {
        for (int corner = 0; corner < 8 && !box.empty(); ++corner) {
            add(box.corner(corner));
        }
    }

    /// An item's box can be much bigger than it is, so the vertices count unless the box would add nothing.
    void add(const SceneItem& item)
    {
        Framing boxed = *this;
        boxed.add(item.bounds);
        if (boxed.m_high != m_high || boxed.m_low != m_low) {
            for (const Vec3f& vertex : item.mesh->vertices) {
                add(item.pose.toWorld(vertex));
            }
        }
    }

    bool empty() const { return m_seen.empty(); }

    Camera camera() const
    {
        if (empty()) {
            return m_camera;
        }
        const glm::dvec2 depths = (m_low - m_high) / (2.0 * m_slopes);
        const double gap = std::max(closestMetres, 0.1 * glm::length(m_seen.size()));
        const double depth = m_camera.orthographic ? m_seen.centre().z + std::min({depths.x, depths.y, -gap})
                                                   : std::min({depths.x, depths.y, m_seen.min.z - gap});
        Camera result = m_camera;
        result.eye = m_axes * Vec3((m_low + m_high) / 2.0, depth);
        result.focusMetres = m_seen.centre().z - depth;
        return result;
    }

private:
    Camera m_camera;
    glm::dmat3 m_axes;
    glm::dvec2 m_slopes;
    Box m_seen;
    glm::dvec2 m_high{-std::numeric_limits<double>::infinity()};
    glm::dvec2 m_low{std::numeric_limits<double>::infinity()};
};

} // namespace

Vec3 Camera::forward() const
{
    const double level = std::cos(pitchRadians);
    return {level * std::cos(yawRadians), level * std::sin(yawRadians), std::sin(pitchRadians)};
}

Vec3 Camera::right() const
{
    return {std::sin(yawRadians), -std::cos(yawRadians), 0};
}

Vec3 Camera::up() const
{
    return glm::cross(right(), forward());
}

Camera lookingAt(const Vec3& eye, const Vec3& target)
{
    if (!isPlausible(eye) || !isPlausible(target)) {
        throw Error({.cause = "the eye and the target must be within 100,000 km of the origin"});
    }
    const Vec3 sight = target - eye;
    if (glm::length(sight) < 1e-6) {
        throw Error({.cause = "the eye and the target are the same point, so there is no direction to look in"});
    }
    const double level = std::hypot(sight.x, sight.y);
    const bool vertical = level < 1e-9 * std::abs(sight.z);
    return {.eye = eye,
            .yawRadians = vertical ? std::copysign(quarterTurn, -sight.z) : std::atan2(sight.y, sight.x),
            .pitchRadians = std::atan2(sight.z, level),
            .fovRadians = glm::radians(45.0),
            .focusMetres = glm::length(sight)};
}

Camera fitted(const Camera& camera, std::span<const Vec3> points, double aspect)
{
    Framing framing(camera, aspect);
    for (const Vec3& point : points) {
        framing.add(point);
    }
    return framing.camera();
}

Camera fitted(const Camera& camera, const Box& box, double aspect)
{
    Framing framing(camera, aspect);
    framing.add(box);
    return framing.camera();
}

Camera fitted(const Camera& camera, const Scene& scene, std::span<const std::size_t> items, double aspect)
{
    Framing framing(camera, aspect);
    for (const std::size_t item : items) {
        framing.add(scene.items()[item]);
    }
    return framing.camera();
}

Camera fitted(const Camera& camera, const Scene& scene, double aspect)
{
    Framing framing(camera, aspect);
    const auto addWhere = [&](bool ground) {
        for (std::size_t item = 0; item < scene.items().size(); ++item) {
            if (isGround(scene, item) == ground) {
                framing.add(scene.items()[item]);
            }
        }
        return framing.camera();
    };
    const Camera withoutGround = addWhere(false);
    const bool onlyGround = framing.empty();
    const Camera withGround = addWhere(true);
    return onlyGround || withGround.focusMetres < roomForGround * withoutGround.focusMetres ? withGround
                                                                                            : withoutGround;
}

Camera orbited(const Camera& camera, const Vec3& pivot, double yawRadians, double pitchRadians)
{
    Camera result = camera;
    result.yawRadians = std::remainder(camera.yawRadians + yawRadians, 2 * std::numbers::pi);
    result.pitchRadians = std::clamp(camera.pitchRadians + pitchRadians, -quarterTurn, quarterTurn);
    const Vec3 seen = (pivot - camera.eye) * camera.axes();
    result.eye = pivot - result.axes() * seen;
    return result;
}

Camera panned(const Camera& camera, const Vec3& grabbed, const Pixel& drag, PixelSize view)
{
    const double depth = std::max(glm::dot(grabbed - camera.eye, camera.forward()), closestMetres);
    Camera result = camera;
    result.eye += (camera.up() * drag.y - camera.right() * drag.x) * metresPerPixel(camera, depth, view);
    return result;
}

Camera zoomed(const Camera& camera, const Vec3& point, double factor)
{
    const double distance = camera.orthographic ? camera.focusMetres : glm::distance(camera.eye, point);
    if (distance == 0) {
        return camera;
    }
    Camera result = camera;
    const double wanted = std::clamp(distance * factor, closestMetres, farthestCoordinateMetres);
    result.eye = point + (camera.eye - point) * (wanted / distance);
    result.focusMetres = std::max(glm::dot(point - result.eye, camera.forward()), closestMetres);
    if (camera.orthographic) {
        // Sliding along the line of sight does not show, and brings the point into focus.
        result.eye += camera.forward() * (glm::dot(point - result.eye, camera.forward()) - wanted);
        result.focusMetres = wanted;
    }
    return result;
}

double metresPerPixel(const Camera& camera, double depthMetres, PixelSize view)
{
    const double ahead = camera.orthographic ? camera.focusMetres : depthMetres;
    return 2 * ahead * std::tan(camera.fovRadians / 2) / std::max(view.height, 1);
}

ViewRay rayThrough(const Camera& camera, const Pixel& pixel, PixelSize view)
{
    const Pixel slope = (pixel - Pixel(view.width, view.height) / 2.0) * metresPerPixel(camera, 1, view);
    const Vec3 aside = camera.right() * slope.x - camera.up() * slope.y;
    return camera.orthographic ? ViewRay{camera.eye + aside, camera.forward()}
                               : ViewRay{camera.eye, glm::normalize(camera.forward() + aside)};
}

std::optional<Pixel> pixelOf(const Camera& camera, const Vec3& point, PixelSize view)
{
    const Vec3 seen = (point - camera.eye) * camera.axes();
    if (seen.z <= 0 && !camera.orthographic) {
        return std::nullopt;
    }
    return Pixel(view.width, view.height) / 2.0 + Pixel(seen.x, -seen.y) / metresPerPixel(camera, seen.z, view);
}

} // namespace gantry
