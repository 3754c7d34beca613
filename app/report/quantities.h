#pragma once

#include "app/report/task_codes.h"
#include "app/report/work_done.h"

namespace gantry {

/// Of what tasks build, in one unit. A task that is half done has built half of its objects.
struct BuiltQuantity {
    std::string group;
    std::string unit; ///< "objects", "m³" or "t".
    double total = 0;
    double planned = 0;
    double current = 0;
};

/// By that key of TaskCodes, in the order in which the tasks come to them. Volumes are of closed meshes, and weights of
/// objects that state one.
std::vector<BuiltQuantity> builtQuantities(const Project& project, const TaskCodes& codes, const WorkDone& work,
                                           std::span<const Task* const> tasks, std::string_view key, SiteTime time);

} // namespace gantry
