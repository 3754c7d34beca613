#include "app/window/viewport/camera_flight.h"

#include <cmath>
#include <numbers>

namespace gantry {
namespace {

constexpr int flightMilliseconds = 450;

/// Part of the way along a flight, which draws back in the middle of a long one. `share` runs from 0 to 1.
Camera cameraBetween(const Camera& from, const Camera& to, double share)
{
    if (share >= 1) {
        return to;
    }
    const double turn = std::remainder(to.yawRadians - from.yawRadians, 2 * std::numbers::pi);
    Camera camera{.yawRadians = from.yawRadians + turn * share,
                  .pitchRadians = std::lerp(from.pitchRadians, to.pitchRadians, share),
                  .fovRadians = std::lerp(from.fovRadians, to.fovRadians, share)};
    camera.focusMetres = from.focusMetres * std::pow(to.focusMetres / from.focusMetres, share) +
                         2 * share * (1 - share) * glm::distance(from.target(), to.target());
    camera.eye = glm::mix(from.target(), to.target(), share) - camera.forward() * camera.focusMetres;
    return camera;
}

} // namespace

CameraFlight::CameraFlight(Navigator& navigator, Navigate navigate)
    : m_navigator(navigator), m_navigate(std::move(navigate))
{
    m_clock.setStartValue(0.0);
    m_clock.setEndValue(1.0);
    m_clock.setDuration(flightMilliseconds);
    m_clock.setEasingCurve(QEasingCurve::InOutSine);
    QObject::connect(&m_clock, &QVariantAnimation::valueChanged, &m_clock,
                     [this](const QVariant& share) { advance(share.toDouble()); });
}

void CameraFlight::start(const Camera& goal, bool toShowAll)
{
    m_clock.stop();
    m_navigate([this] { m_navigator.setCamera(Camera(m_navigator.camera())); }); // Ends a walk.
    m_from = m_reached = m_navigator.camera();
    m_goal = goal;
    m_toShowAll = toShowAll;
    m_clock.start();
}

void CameraFlight::advance(double share)
{
    if (m_navigator.camera() != m_reached) {
        m_clock.stop();
    }
    if (!isUnderWay()) {
        return;
    }
    m_reached = cameraBetween(m_from, m_goal, share);
    m_reached.orthographic = m_goal.orthographic;
    m_navigate([&] {
        m_navigator.setCamera(m_reached);
        if (share >= 1 && m_toShowAll) {
            m_navigator.fitAll();
        }
    });
}

} // namespace gantry
