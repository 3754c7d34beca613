#pragma once

#include "core/analysis/egress/way_finder.h"
#include "core/roam/scripted_walk.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace gantry {

inline std::string flagFor(const Vec3& point)
{
    return fmt::format("{},{},{}", point.x, point.y, point.z);
}

/// Whether the walker, steered at each point of the way in turn, arrives without a fall and after about its length.
inline testing::AssertionResult canBeFollowed(const Scene& scene, const WalkingWay& way)
{
    if (way.outcome != WayOutcome::Found) {
        return testing::AssertionFailure() << "no way was found: outcome " << static_cast<int>(way.outcome);
    }
    const WalkResult walk =
        runWalk(scene, {.from = way.path.front(), .waypoints = way.path, .openGround = way.openGround});
    double metres = 0;
    double fall = 0;
    double longestFall = 0;
    for (std::size_t step = 1; step < walk.path.size(); ++step) {
        const Vec3 move = walk.path[step] - walk.path[step - 1];
        metres += glm::length(levelPart(move));
        fall = -move.z > 2 * glm::length(levelPart(move)) ? fall - move.z : 0;
        longestFall = std::max(longestFall, fall);
    }
    double steepest = 0;
    for (std::size_t index = 2; index + 1 < way.path.size(); ++index) {
        steepest = std::max(steepest, std::abs(way.path[index].z - way.path[index - 1].z));
    }
    const bool hasArrived =
        glm::length(levelPart(walk.end - way.path.back())) < 0.6 && std::abs(walk.end.z - way.path.back().z) < 0.4;
    if (!hasArrived || !walk.rides.empty() || std::max(longestFall, steepest) > 0.31 ||
        metres > way.lengthMetres * 1.01 + 0.6) {
        return testing::AssertionFailure()
               << fmt::format("from {} to {}, {:.2f} m: the walker went {:.2f} m to {}, and fell {:.2f} m; the path "
                              "drops {:.2f} m",
                              flagFor(way.path.front()), flagFor(way.path.back()), way.lengthMetres, metres,
                              flagFor(walk.end), longestFall, steepest);
    }
    return testing::AssertionSuccess();
}

} // namespace gantry
