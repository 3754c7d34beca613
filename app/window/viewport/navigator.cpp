#include "app/window/viewport/navigator.h"

#include "app/window/viewport/walk_start.h"

#include <cmath>

namespace gantry {
namespace {

constexpr double orbitRadiansPerPixel = 0.006;
constexpr double lookRadiansPerPixel = 0.0035;
constexpr double turnRadiansPerSecond = 1.5;
constexpr double steepestLookRadians = glm::radians(85.0);
constexpr double zoomPerNotch = 0.82;
constexpr double speedPerNotch = 1.25;
constexpr double slowestMetresPerSecond = 0.25;
constexpr double fastestMetresPerSecond = 40;

/// Zooming in stops this far from a surface, and zooming out at this many times the plant's size.
constexpr double closestZoomMetres = 0.1;
constexpr double farthestZoomSizes = 20;

double reachFrom(const Vec3& eye, const Box& bounds)
{
    return bounds.empty() ? 1 : glm::distance(eye, bounds.centre()) + glm::length(bounds.size());
}

} // namespace

Navigator::Navigator(Workspace& workspace) : m_workspace(workspace) {}

void Navigator::setCamera(const Camera& camera)
{
    m_walker.reset();
    m_camera = camera;
    m_showsAll = false;
}

void Navigator::setView(PixelSize view)
{
    m_view = view;
    if (m_showsAll) {
        fitAll();
    }
}

Navigation Navigator::mode() const
{
    if (!m_walker) {
        return Navigation::Orbit;
    }
    return m_walker->mode() == RoamMode::Walk ? Navigation::Walk : Navigation::Fly;
}

void Navigator::setMode(Navigation mode)
{
    if (mode == this->mode()) {
        return;
    }
    m_showsAll = false;
    if (mode == Navigation::Orbit) {
        m_walker.reset();
        return;
    }

    const Solids& solids = m_workspace.solids();
    Walker walker(solids, m_settings, mode == Navigation::Walk ? RoamMode::Walk : RoamMode::Fly);
    if (mode == Navigation::Walk) {
        walker.placeAt(walkStart(solids, m_workspace.scene().bounds(), m_camera));
        m_camera.pitchRadians = 0;
    } else {
        // The wider lens would shrink the view, so a flight that starts from far off starts nearer.
        const double nearer = 1 - std::tan(m_camera.fovRadians / 2) / std::tan(walkingFovRadians / 2);
        const Vec3 aim = pointAt({m_view.width / 2.0, m_view.height / 2.0});
        walker.placeEyeAt(glm::mix(m_camera.eye, aim, nearer));
    }
    m_walker = walker;
    m_camera.eye = m_walker->eye();
    m_camera.fovRadians = walkingFovRadians;
    m_camera.focusMetres = Camera().focusMetres;
}

/// The camera's direction through the usual lens, looking down if it was at a walker's level.
Camera Navigator::overview()
{
    Camera camera = m_camera;
    if (camera.fovRadians != Camera().fovRadians) {
        camera.fovRadians = Camera().fovRadians;
        camera.pitchRadians = std::min(camera.pitchRadians, Camera().pitchRadians);
    }
    return camera;
}

void Navigator::reset()
{
    m_camera = {};
    fitAll();
}

void Navigator::fitAll()
{
    setCamera(fitted(overview(), m_workspace.scene(), m_view.aspect()));
    m_showsAll = true;
}

void Navigator::fitSelection()
{
    std::vector<std::size_t> items;
    for (const ObjectId object : m_workspace.selection()) {
        items.push_back(*m_workspace.scene().itemOf(object));
    }
    setCamera(fitted(overview(), m_workspace.scene(), items, m_view.aspect()));
}

std::optional<SurfaceHit> Navigator::hitAt(const Pixel& pixel) const
{
    const ViewRay ray = rayThrough(m_camera, pixel, m_view);
    const auto isNoGhost = [this](ObjectId object) {
        return m_workspace.highlight().empty() || m_workspace.highlight().contains(object) ||
               m_workspace.isSelected(object);
    };
    return m_workspace.solids().nearestHit(ray.origin, ray.at(reachFrom(ray.origin, m_workspace.scene().bounds())),
                                           isNoGhost);
}

Vec3 Navigator::pointAt(const Pixel& pixel) const
{
    const auto hit = hitAt(pixel);
    return hit ? hit->point : rayThrough(m_camera, pixel, m_view).at(m_camera.focusMetres);
}

void Navigator::grab(const Pixel& pixel)
{
    const auto hit = hitAt(pixel);
    m_grabbed = hit ? hit->point : m_camera.target();
}

void Navigator::turn(const Pixel& drag)
{
    if (m_walker) {
        look(-drag.x * lookRadiansPerPixel, -drag.y * lookRadiansPerPixel);
    } else {
        setCamera(orbited(m_camera, m_grabbed, -drag.x * orbitRadiansPerPixel, -drag.y * orbitRadiansPerPixel));
    }
}

void Navigator::pan(const Pixel& drag)
{
    if (m_walker) {
        turn(drag);
    } else {
        setCamera(panned(m_camera, m_grabbed, drag, m_view));
    }
}

void Navigator::look(double yawRadians, double pitchRadians)
{
    m_camera.yawRadians += yawRadians;
    m_camera.pitchRadians = std::clamp(m_camera.pitchRadians + pitchRadians, -steepestLookRadians, steepestLookRadians);
}

void Navigator::roll(const Pixel& pixel, double notches)
{
    if (m_walker) {
        double& speed = mode() == Navigation::Walk ? m_settings.walkMetresPerSecond : m_settings.flyMetresPerSecond;
        speed = std::clamp(speed * std::pow(speedPerNotch, notches), slowestMetresPerSecond, fastestMetresPerSecond);
        m_walker->setSettings(m_settings);
        return;
    }
    const Box& bounds = m_workspace.scene().bounds();
    if (bounds.empty()) {
        return;
    }
    const Vec3 point = pointAt(pixel);
    const double factor = std::pow(zoomPerNotch, notches);
    const double distance = glm::distance(m_camera.eye, point) * factor;
    if (factor < 1 ? distance >= closestZoomMetres : distance <= farthestZoomSizes * glm::length(bounds.size())) {
        setCamera(zoomed(m_camera, point, factor));
    }
}

bool Navigator::roam(const Steering& steering, double elapsedSeconds)
{
    if (!m_walker) {
        return false;
    }
    m_workspace.solids();
    look(steering.turnLeft * turnRadiansPerSecond * elapsedSeconds, 0);
    const Vec3 level(std::cos(m_camera.yawRadians), std::sin(m_camera.yawRadians), 0);
    const Vec3 ahead = mode() == Navigation::Fly ? m_camera.forward() : level;
    const Vec3 direction = ahead * steering.forward + m_camera.right() * steering.right + Vec3(0, 0, steering.up);
    m_walker->advance({direction, steering.run}, elapsedSeconds);
    m_camera.eye = m_walker->eye();
    return direction != Vec3(0) || steering.turnLeft != 0 || !m_walker->isAtRest();
}

} // namespace gantry
