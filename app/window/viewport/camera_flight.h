#pragma once

#include "app/window/viewport/navigator.h"

#include <QVariantAnimation>

namespace gantry {

/// Carries the camera somewhere over a moment, so that the eye can follow. It gives up if anything else moves it.
class CameraFlight {
public:
    /// Runs a change of the camera, and shows it.
    using Navigate = std::function<void(const std::function<void()>&)>;

    CameraFlight(Navigator& navigator, Navigate navigate);

    /// With `toShowAll`, the navigator is left as by fitAll.
    void start(const Camera& goal, bool toShowAll);

    bool isUnderWay() const { return m_clock.state() == QAbstractAnimation::Running; }
    const Camera& goal() const { return m_goal; }
    bool endsShowingAll() const { return isUnderWay() && m_toShowAll; }

private:
    void advance(double share);

    Navigator& m_navigator;
    Navigate m_navigate;
    QVariantAnimation m_clock;
    Camera m_from;
    Camera m_reached;
    Camera m_goal;
    bool m_toShowAll = false;
};

} // namespace gantry
