#pragma once

#include "app/exchange/ifc/reader/shells.h"
#include "app/exchange/ifc/reader/units.h"

namespace gantry {

/// Whether a representation item is a line, a point or text, and so has no faces to give.
bool isDrawing(const StepEntity& item);

/// The shape of a representation item, in metres. Throws, naming the line, if it is damaged or not supported.
FaceShells shapeOfItem(const StepEntity& item, const IfcUnits& units);

} // namespace gantry
