#pragma once

#include "core/project/figure.h"

#include <optional>

namespace gantry {

struct PlacedShape {
    const ShapeFacts* shape = nullptr;
    Pose pose;
};

/// What many objects underwent together between two exports: a new origin, north, up axis or unit.
struct JointMove {
    double scale = 1; ///< About the origin, before the pose.
    Pose pose;

    Figure applyTo(const PlacedShape& placed) const;
};

/// Two objects that are known to be the same, before and after.
using Anchor = std::pair<PlacedShape, PlacedShape>;

/// The move that takes most of `before` onto shapes of `after`, where that is a clearly better account of them than
/// standing still. A regular grid fits itself one bay along, so a narrow lead counts only if the anchors agree.
std::optional<JointMove> moveOfAll(std::span<const PlacedShape> before, std::span<const PlacedShape> after,
                                   std::span<const Anchor> anchors);

/// The move that takes the most of `before` onto shapes of `after`, if it takes at least two.
std::optional<JointMove> moveOfSome(std::span<const PlacedShape> before, std::span<const PlacedShape> after);

} // namespace gantry
