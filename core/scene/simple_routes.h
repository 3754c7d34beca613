#pragma once

#include "core/project/project.h"

namespace gantry {

enum class SimpleMove {
    Lower, ///< Straight down from above.
    Slide, ///< Along one straight line.
    Lift,  ///< Up from a laydown, across, and down. With a crane, it swings about the crane.
};

constexpr std::array<std::string_view, 3> wordsFor(SimpleMove)
{
    return {"lower", "slide", "lift"};
}

/// What is not given is chosen from the plant as it stands during the route.
struct SimpleRoute {
    SimpleMove move = SimpleMove::Lower;
    std::optional<Vec3> start;          ///< Where the middle of the load's underside starts. Not for Lower.
    std::optional<double> heightMetres; ///< How far above its installed place the load is carried. Not for Slide.
};

/// Keys for a route whose objects, task, hours and crane are set. They run backwards for a load that the task
/// demolishes. They are a first try, from boxes and a few rays: only a rehearsal says whether the way is clear.
std::vector<RouteKey> simpleRouteKeys(const Project& project, const Route& route, const SimpleRoute& wanted);

} // namespace gantry
