#pragma once

#include "core/collision/moving/passage.h"

namespace gantry {

/// From this far, no shift of the level reaches the other side, so the past no longer matters.
inline double wellApart(double levelMetres)
{
    return 2 * levelMetres;
}

struct MarchEnd {
    double seconds = 0;
    bool isContact = false; ///< Otherwise the two are known to be clear until then.
};

/// Follows two triangles through the step, remembering on which sides of each other they lie, and on until they are
/// well apart or it is `latest`. They are in contact once no shift of `levelMetres` parts them on one of those sides.
MarchEnd marchTriangles(Course& course, const Step& step, const PartPair& triangles, double levelMetres, double latest);

} // namespace gantry
