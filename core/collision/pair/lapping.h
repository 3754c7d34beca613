#pragma once

#include "core/collision/pair/shells.h"

namespace gantry {

struct Lap {
    Vec3 middle; ///< Half way through the shared wall, in the second mesh's frame.
    double depthMetres;
};

/// Finds walls that are in the same place, though too thin or too open for anything to sink into. Both faces of one lie
/// within `touchMetres` of those of the other, over a patch wider than `levelMetres`, and either both hold matter there
/// or each ends within the other.
std::optional<Lap> findLap(const Shells& a, const Shells& b, const FrameChange& aToB, double levelMetres,
                           double touchMetres);

} // namespace gantry
