#pragma once

#include "core/collision/pair/shells.h"

namespace gantry {

struct Lap {
    Vec3 middle; ///< Half way through the shared wall, in the second mesh's frame.
    double thicknessMetres;
};

/// Finds walls, too thin for anything to sink into, that are in the same place: both faces of one lie on those of the
/// other, with matter between, over a patch wider than `levelMetres`. Faces within `touchMetres` lie on each other.
std::optional<Lap> findLap(const Shells& a, const Shells& b, const FrameChange& aToB, double levelMetres,
                           double touchMetres);

} // namespace gantry
