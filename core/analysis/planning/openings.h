#pragma once

#include "core/analysis/planning/load_space.h"

namespace gantry::planning {

/// What a probe finds between two places.
struct Openings {
    /// Through the openings, from the first place to the second. Empty if none was found.
    std::vector<Vec3> guide;

    /// Not empty if the probe can get from one place to the other by no way at all: the bodies that shut it in.
    std::vector<std::size_t> enclosure;
};

/// Floods the free space with cubes, which are split where they are neither surely open nor surely too tight. A way is
/// open if `share` of the probe's radius fits: the nearer that is to 1, the more cubes it takes. It gives up after
/// `mostCubes`.
Openings findOpenings(const Obstacles& obstacles, const Probe& probe, const Vec3& from, const Vec3& to, double share,
                      std::size_t mostCubes, const Progress& progress);

} // namespace gantry::planning
