#include "app/actions/route_changes.h"

#include "core/scene/route_edits.h"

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
    Project draft = project;
    draft.table<Route>().remove(routeWithId(project, route).id);
    return {"Remove the route of " + loadName(project, project.at(route)), project, draft};
}

} // namespace gantry
