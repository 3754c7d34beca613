#pragma once

#include "app/exchange/ifc/reader/shells.h"

namespace gantry {

/// The shape of an item that lists its faces: a faceted B-rep, a surface model or a tessellation. None for any other.
std::optional<FaceShells> listedFacesOf(const StepEntity& item, double metresPerUnit);

} // namespace gantry
