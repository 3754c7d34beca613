#pragma once

#include "core/collision/motion.h"
#include "core/geometry/box.h"

namespace gantry {

/// In the world, round all the places where something is during an interval.
struct SweptBox {
    double from = 0;
    double until = 0;
    Box box;
};

/// In order, covering `from` to `until`. `bounds` is round the thing in its own frame. Each box is not much larger than
/// the thing, unless it goes so far that there would be hundreds.
std::vector<SweptBox> sweptBoxes(const Box& bounds, const Ride& ride, double from, double until);

} // namespace gantry
