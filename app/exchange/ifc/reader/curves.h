#pragma once

#include "app/exchange/ifc/reader/step_file.h"
#include "app/exchange/ifc/reader/units.h"
#include "core/geometry/vectors.h"

namespace gantry {

/// Whether IFC++ should be handed a polyline in this entity's place. It knows no IfcIndexedPolyCurve, in which Revit
/// draws every IFC4 profile; it ignores the sense of a composite curve's segments; and it trims turned conics wrongly.
bool isFlattenedCurve(const StepEntity& entity);

/// Points along the curve, in the file's unit. A closed curve ends with its first.
std::vector<Vec3> pointsAlong(const StepEntity& curve, const IfcUnits& units);

} // namespace gantry
