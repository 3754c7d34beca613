#pragma once

#include "core/project/project.h"

namespace gantry {

/// Sets the part of its task in which the route runs. An end that is not given is the task's. Throws if they are
/// outside the task or out of order.
void setRouteHours(const Project& project, Route& route, std::optional<SiteTime> from, std::optional<SiteTime> until);

/// Adds the route, or replaces the one with its id. In its own task, it takes its objects out of any route that runs at
/// the same time. Throws if another task moves one of them then, or the route makes no sense. A load waits at the
/// first key and at the last, if these are not at 0 and 1.
RouteId saveRoute(Project& draft, Route route);

/// What is odd about a saved route, though allowed.
std::vector<std::string> routeWarnings(const Project& project, RouteId route);

/// "Dome" or "Dome and 3 more".
std::string loadName(const Project& project, const Route& route);

/// Throws if there is none.
const Route& routeWithId(const Project& project, RouteId id);

/// In order of their starts.
std::vector<const Route*> routesInOrder(const Project& project);

} // namespace gantry
