#pragma once

#include "core/analysis/collisions/traffic.h"

namespace gantry {

/// All that is in the mesh or straight above it, up to that height: a prism on each triangle of its underside.
CentredMesh columnOver(const Mesh& mesh, const Pose& pose, double topMetres);

/// Zones of different tasks that overlap while both tasks run, and loads that pass over or through the zone of another
/// task while it runs. A zone with no task is in force at all times, for loads.
std::vector<Finding> findZoneFaults(const Traffic& traffic, const Progress& progress);

} // namespace gantry
