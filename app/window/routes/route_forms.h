#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

class FormDialog;

/// The task that builds, places or removes the most of these objects. None if none of them is linked.
TaskId likeliestTask(const Project& project, std::span<const ObjectId> objects);

/// As it is typed: "40, -12.5, 0".
QString coordinatesText(const Vec3& place);

/// Throws if the text is no such thing.
Vec3 placeIn(const QString& text);

/// For the route's task, hours, crane and weights. Returns what gives the route with those, checked.
std::function<Route()> addRouteFields(FormDialog& form, const Project& project, const Route& route);

/// Asks for the route's task, hours, crane and weights. `accepted` gets it with those, checked.
void askAboutRoute(const Shell& shell, const Route& route, const std::function<void(const Route&)>& accepted);

} // namespace gantry
