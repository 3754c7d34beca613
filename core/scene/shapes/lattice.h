#pragma once

#include "core/scene/shapes/shape.h"

namespace gantry::shapes {

/// A square lattice girder that rises along Z, and may taper.
Shape lattice(double length, int panels, double startWidth, double endWidth, double chordWidth, Finish finish);

} // namespace gantry::shapes
