#pragma once

#include "core/roam/scripted_walk.h"

namespace gantry {

/// From the gate, up some storeys of the auxiliary building's stair, and on to the operating floor. Its elevator does
/// the rest of the four storeys.
inline WalkScript demoTour(int storeysOnFoot)
{
    WalkScript tour{.from = {-34.1, -70, 0.06}, .waypoints = {{-34.1, -14, 0.2}, {-39, -14, 0.2}}};
    const auto add = [&](std::initializer_list<Vec3> points) { tour.waypoints.insert(tour.waypoints.end(), points); };
    double floor = 0.2;
    for (int storey = 0; storey < storeysOnFoot; ++storey) {
        add({{-39, -13.1, floor}, {-43.6, -13.1, floor + 2}, {-43.6, -14.9, floor + 2}, {-39, -14.9, floor + 4}});
        floor += 4;
    }
    add({{-39, -14, floor}, {-34.1, -14, floor}});
    if (storeysOnFoot < 4) {
        add({{-34.1, -7, floor}, {-39, -7, floor}, {-34.1, -7, 16.2}});
    }
    add({{-34.1, 0, 16.2}, {-8, 0, 16.2}});
    return tour;
}

} // namespace gantry
