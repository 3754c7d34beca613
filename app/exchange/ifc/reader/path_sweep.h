#pragma once

#include "app/exchange/ifc/reader/shells.h"
#include "app/exchange/ifc/reader/units.h"

namespace gantry {

/// Bends a profile's prism, which runs from Z = 0 to Z = 1, along the directrix of an IfcFixedReferenceSweptAreaSolid
/// or an IfcSurfaceCurveSweptAreaSolid. IFC++ ignores the reference that says which way up the profile is.
Faces sweptAlongPath(const Faces& prism, const StepEntity& item, const IfcUnits& units);

} // namespace gantry
