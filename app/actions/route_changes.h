#pragma once

#include "core/project/change.h"

namespace gantry {

/// See saveRoute. `saved`, if given, gets the route's id.
Change saveRouteChange(const Project& project, const Route& route, RouteId* saved = nullptr);

Change removeRouteChange(const Project& project, RouteId route);

} // namespace gantry
