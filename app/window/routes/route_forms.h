#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

/// The task that builds, places or removes the most of these objects. None if none of them is linked.
TaskId likeliestTask(const Project& project, std::span<const ObjectId> objects);

/// Asks for the route's task, hours, crane and weights. `accepted` gets it with those, checked.
void askAboutRoute(const Shell& shell, const Route& route, const std::function<void(const Route&)>& accepted);

} // namespace gantry
