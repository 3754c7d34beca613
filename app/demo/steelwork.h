#pragma once

#include "app/demo/layout.h"

namespace gantry::demo {

/// Posts and two rails, standing on the points of the path.
Shape railing(const std::vector<Vec3>& path);

/// The hole that a stair needs in each floor, about the stair's own origin.
inline constexpr Box stairWell{{-3.3, -1.7, -100}, {1.3, 1.7, 100}};

/// One storey of a stair: a flight west along the well's north half, a landing, and a flight back along its south half.
void addStairStorey(const Group& group, const std::string& stem, const Pose& floor, double height = storeyHeight);

/// A stair that stands on the ground floor by itself. Its top landing ends at x = 3 and is open on that side.
void addStairTower(const Group& group, const std::string& stem, const Pose& floor, int storeys);

/// A free-standing scaffold 2 m square, with a boarded top.
Shape scaffoldTower();

} // namespace gantry::demo
