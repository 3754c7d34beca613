#pragma once

#include "core/scene/shapes/shape.h"

namespace gantry::shapes {

/// Stands on the origin, with its length along X. The roof, which overhangs by 5 cm, has the full size.
Shape cabin(const Vec3& size);

/// One lift of tube and boards. It stands on the origin, runs along Y, and reaches `width` along +X, away from the
/// wall.
Shape scaffoldLift(double length, double width, double height, double tube);

/// Runs along +X, from a post at the origin.
Shape fencePanel(double length, double height, double postWidth, double postHeight);

/// Wheels, frame and cab, facing +X, with the windscreen 3 cm proud of the length. The frame's top is 1.2 m up.
Shape truckChassis(const Vec3& size);

} // namespace gantry::shapes
