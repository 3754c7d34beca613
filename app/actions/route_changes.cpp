#include "app/actions/route_changes.h"

#include "core/base/error.h"
#include "core/scene/route_edits.h"

#include <fmt/core.h>

namespace gantry {

Change saveRouteChange(const Project& project, const Route& route, RouteId* saved)
{
    Project draft = project;
    const RouteId id = saveRoute(draft, route);
    if (saved != nullptr) {
        *saved = id;
    }
    return {(project.find(id) != nullptr ? "Edit the route of " : "Add a route for ") + loadName(draft, draft.at(id)),
            project, draft};
}

Change removeRouteChange(const Project& project, RouteId route)
{
    if (project.find(route) == nullptr) {
        throw Error({.cause = fmt::format("no route has the id {}", route.value)});
    }
    Project draft = project;
    draft.table<Route>().remove(route);
    return {"Remove the route of " + loadName(project, project.at(route)), project, draft};
}

} // namespace gantry
