#pragma once

#include "core/base/progress.h"
#include "core/scene/solids.h"

namespace gantry {

/// How far the objects, as one body, fall from where they are installed before they rest on something that is there at
/// the scene's time. It is negative if they are sunk into that by less than half their height; what else passes
/// through them is ignored. None if nothing lies below. `objects` are in order of id.
std::optional<double> dropMetres(const Scene& scene, const Solids& solids, std::span<const ObjectId> objects,
                                 const Progress& progress = {});

} // namespace gantry
