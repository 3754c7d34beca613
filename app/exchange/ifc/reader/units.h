#pragma once

#include "app/exchange/ifc/reader/step_file.h"

namespace gantry {

/// What one of each of a file's units is worth.
struct IfcUnits {
    double metres = 1;
    double squareMetres = 1;
    double cubicMetres = 1;
    double kilograms = 1;
    double radians = 1;
    double seconds = 1;
    bool statesLength = false;
};

IfcUnits unitsOf(const StepFile& file);

/// Of a named unit, in the units of IfcUnits.
double worthOfUnit(const StepEntity& unit);

} // namespace gantry
