#include "app/window/viewport/navigator.h"

#include "app/render/picking.h"
#include "app/render/view_framing.h"
#include "app/window/roam/roamer.h"

#include <cmath>

namespace gantry {
namespace {

constexpr double orbitRadiansPerPixel = 0.006;
constexpr double lookRadiansPerPixel = 0.0035;
constexpr double zoomPerNotch = 0.82;
constexpr double speedPerNotch = 1.25;
constexpr double slowestMetresPerSecond = 0.25;
constexpr double fastestMetresPerSecond = 40;

/// Zooming in stops this far from a surface, and zooming out at this many times the plant's size.
constexpr double closestZoomMetres = 0.1;
constexpr double farthestZoomSizes = 20;

/// A highlight comes and goes, so fitting takes no notice of it.
ShownScene wholeShown(Workspace& workspace)
{
    return {workspace.scene(), workspace.solids(), workspace.appearance()};
}

} // namespace

Navigator::Navigator(Workspace& workspace) : m_workspace(workspace)
{
    const auto isNoGhost = [&workspace](ObjectId object) {
        return workspace.highlight().empty() || workspace.highlight().contains(object) || workspace.isSelected(object);
    };
    m_shown = std::make_unique<ShownScene>(workspace.scene(), workspace.solids(), workspace.appearance(), isNoGhost);
}

Navigator::~Navigator() = default;

void Navigator::setCamera(const Camera& camera)
{
    setMode(Navigation::Orbit);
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
    if (!m_roamer) {
        return Navigation::Orbit;
    }
    return m_roamer->walker().mode() == RoamMode::Walk ? Navigation::Walk : Navigation::Fly;
}

void Navigator::setMode(Navigation mode)
{
    if (mode == this->mode()) {
        return;
    }
    m_showsAll = false;
    if (mode == Navigation::Orbit) {
        std::exchange(m_roamer, nullptr)->elevators().park();
        return;
    }
    const RoamMode roamMode = mode == Navigation::Walk ? RoamMode::Walk : RoamMode::Fly;
    if (m_roamer) {
        m_roamer->setMode(roamMode);
    } else {
        m_roamer = std::make_unique<Roamer>(m_workspace, m_settings, roamMode, m_camera, pointAt(middle()));
        m_roamer->setThirdPerson(m_thirdPerson);
    }
    m_camera = m_roamer->camera();
}

void Navigator::setSettings(const WalkerSettings& settings)
{
    checkSettings(settings);
    m_settings = settings;
    if (m_roamer) {
        m_roamer->setSettings(settings);
    }
}

void Navigator::setThirdPerson(bool follows)
{
    m_thirdPerson = follows;
    if (m_roamer) {
        m_roamer->setThirdPerson(follows);
        m_camera = m_roamer->camera();
    }
}

bool Navigator::goTo(const Pixel& pixel)
{
    const std::optional<SurfaceHit> hit = hitAt(pixel);
    if (!hit || hit->normal.z < steepestFloorCosine) {
        return false;
    }
    if (!m_roamer) {
        setMode(Navigation::Walk);
    }
    m_roamer->goTo(hit->point);
    m_camera = m_roamer->camera();
    return true;
}

/// The camera's direction through the usual lens, looking down if it was at a walker's level.
Camera Navigator::overview() const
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
    setCamera(fittedToShown(overview(), wholeShown(m_workspace), m_view.aspect()));
    m_showsAll = true;
}

void Navigator::fitSelection()
{
    std::vector<std::size_t> items;
    for (const ObjectId object : m_workspace.selection()) {
        items.push_back(*m_workspace.scene().itemOf(object));
    }
    setCamera(fittedToShown(overview(), shown(), items, m_view.aspect()));
}

Camera Navigator::allSeenFrom(const Vec3& direction) const
{
    return fittedToShown(seenFrom(overview(), direction, m_camera.target()), wholeShown(m_workspace), m_view.aspect());
}

Camera Navigator::turnedTo(const Vec3& direction) const
{
    return seenFrom(m_camera, direction, pointAt(middle()));
}

void Navigator::setOrthographic(bool orthographic)
{
    const bool showedAll = m_showsAll;
    const Vec3 subject = pointAt(middle());
    Camera camera = m_camera;
    if (!camera.orthographic) {
        camera.focusMetres = std::max(glm::distance(camera.eye, subject), closestZoomMetres);
    }
    camera.eye = subject - camera.forward() * camera.focusMetres;
    camera.orthographic = orthographic;
    setCamera(camera);
    if (showedAll) {
        fitAll();
    }
}

const ShownScene& Navigator::shown() const
{
    m_workspace.solids();
    return *m_shown;
}

std::optional<SurfaceHit> Navigator::hitAt(const Pixel& pixel) const
{
    return hitThrough(shown(), m_camera, pixel, m_view);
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
    if (m_roamer) {
        m_roamer->look(-drag.x * lookRadiansPerPixel, -drag.y * lookRadiansPerPixel);
        m_camera = m_roamer->camera();
    } else {
        setCamera(orbited(m_camera, m_grabbed, -drag.x * orbitRadiansPerPixel, -drag.y * orbitRadiansPerPixel));
    }
}

void Navigator::pan(const Pixel& drag)
{
    if (m_roamer) {
        turn(drag);
    } else {
        setCamera(panned(m_camera, m_grabbed, drag, m_view));
    }
}

void Navigator::roll(const Pixel& pixel, double notches)
{
    if (m_roamer) {
        double& speed = mode() == Navigation::Walk ? m_settings.walkMetresPerSecond : m_settings.flyMetresPerSecond;
        speed = std::clamp(speed * std::pow(speedPerNotch, notches), slowestMetresPerSecond, fastestMetresPerSecond);
        m_roamer->setSettings(m_settings);
        return;
    }
    const Box& bounds = m_workspace.scene().bounds();
    if (bounds.empty()) {
        return;
    }
    const Vec3 point = pointAt(pixel);
    const double factor = std::pow(zoomPerNotch, notches);
    const double distance =
        (m_camera.orthographic ? m_camera.focusMetres : glm::distance(m_camera.eye, point)) * factor;
    if (factor < 1 ? distance >= closestZoomMetres : distance <= farthestZoomSizes * glm::length(bounds.size())) {
        setCamera(zoomed(m_camera, point, factor));
    }
}

bool Navigator::roam(const Steering& steering, double elapsedSeconds)
{
    if (!m_roamer) {
        return false;
    }
    const bool goesOn = m_roamer->advance(steering, elapsedSeconds);
    m_camera = m_roamer->camera();
    return goesOn;
}

} // namespace gantry
