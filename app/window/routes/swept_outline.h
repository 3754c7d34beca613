#pragma once

#include "app/render/camera.h"
#include "core/scene/route_motion.h"

#include <QPainterPath>

namespace gantry {

/// The room that a load sweeps along its route, as the eye sees it. It treats the load as convex, so it is a guide.
class SweptOutline {
public:
    SweptOutline(const Project& project, const Route& route);

    /// `motion` may have other keys than the route had.
    QPainterPath on(const RouteMotion& motion, const Camera& camera, PixelSize view) const;

    /// What a view must take in to show all of it.
    std::vector<Vec3> points(const RouteMotion& motion) const;

private:
    std::vector<Vec3> m_extremes; ///< Of the installed load, in many directions.
};

/// Values of `at` that are close enough together to draw straight lines between.
std::vector<double> drawingSteps(const RouteMotion& motion);

} // namespace gantry
