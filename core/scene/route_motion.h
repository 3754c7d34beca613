#pragma once

#include "core/project/installed_bounds.h"

namespace gantry {

/// When the route runs, by its task's present dates. A part that has been squeezed out of the task is cut to it.
Period periodOf(const Project& project, const Route& route);

/// Between the keys, which are in order and not empty. Outside them, the first or the last.
RouteKey keyAt(std::span<const RouteKey> keys, double at);

/// What the key does to objects whose installed bounds have that centre: `shift * installed pose` is where one is.
Pose shiftOf(const RouteKey& key, const Vec3& centre);

/// A route with its place and time worked out.
struct RouteMotion {
    RouteMotion(const Project& project, Route planned);

    /// From 0, at the start and before, to 1, at the finish and after.
    double fractionAt(SiteTime time) const;

    Pose shiftAt(double at) const { return shiftOf(keyAt(route.keys, at), bounds.centre()); }

    Route route;
    Period period;
    Box bounds; ///< Installed.
};

} // namespace gantry
