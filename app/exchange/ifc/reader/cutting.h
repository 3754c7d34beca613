#pragma once

#include "app/exchange/ifc/reader/shells.h"
#include "app/exchange/ifc/reader/solid_kernel.h"

namespace gantry {

/// Takes every tool from every shell. False if some cut could not be made; the others are made all the same.
bool subtract(FaceShells& shape, std::span<const Faces> tools);

/// Keeps what lies inside any of the tools. False, with nothing changed, if that cannot be done.
bool intersect(FaceShells& shape, std::span<const Faces> tools);

} // namespace gantry
