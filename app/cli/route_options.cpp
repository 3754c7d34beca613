#include "app/cli/route_options.h"

#include "core/scene/cranes/crane_edits.h"
#include "core/scene/route_edits.h"

namespace gantry {
namespace {

/// As given, or else as the route has it.
std::optional<SiteTime> endOf(const Arguments& arguments, const std::string& option, std::chrono::seconds timeOfDay,
                              const Task& task, std::optional<std::int64_t> seconds)
{
    if (!arguments.has(option)) {
        return seconds ? std::optional(std::min(task.start + std::chrono::seconds(*seconds), task.finish))
                       : std::nullopt;
    }
    if (arguments.text(option) == "none") {
        return std::nullopt;
    }
    return arguments.time(option, timeOfDay);
}

} // namespace

Option craneOption()
{
    return {"--crane", "NAME", "The crane that lifts it, or none"};
}

Option standOption()
{
    return {"--stand", "X,Y,Z", "Where a crawler crane works from; repeat if it travels with the load", false, true};
}

Option loadOption()
{
    return {"--load", "TONNES", "The load's weight (default: from its objects' properties)"};
}

Option riggingOption()
{
    return {"--rigging", "TONNES", "The weight of the rigging"};
}

void setLifting(const Project& project, const Arguments& arguments, Route& route)
{
    if (arguments.has("--crane")) {
        route.crane =
            arguments.text("--crane") == "none" ? CraneId() : craneNamed(project, arguments.text("--crane")).id;
        route.craneStands.clear();
    }
    if (arguments.has("--stand")) {
        route.craneStands = arguments.text("--stand") == "none" ? std::vector<Vec3>() : arguments.points("--stand");
    }
    if (arguments.has("--load")) {
        route.loadTonnes = arguments.text("--load") == "none" ? std::nullopt : arguments.number("--load");
    }
    route.riggingTonnes = arguments.number("--rigging").value_or(route.riggingTonnes);
}

void setHours(const Project& project, const Arguments& arguments, const std::array<std::string, 2>& options,
              Route& route)
{
    const Task& task = project.at(route.task);
    setRouteHours(project, route, endOf(arguments, options[0], startOfWork, task, route.fromSeconds),
                  endOf(arguments, options[1], endOfWork, task, route.untilSeconds));
}

} // namespace gantry
