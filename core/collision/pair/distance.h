#pragma once

#include "core/collision/mesh_bvh.h"

#include <optional>

namespace gantry {

struct Gap {
    double metres = 0; ///< 0 where the surfaces touch or cross, to within contactMetres.
    Vec3 onA{0};       ///< The nearest points, in the world.
    Vec3 onB{0};
};

/// The least distance between two surfaces, if they touch or it is under `limitMetres` by more than contactMetres.
/// The lower the limit, the sooner the answer. A mesh buried in another is as far from it as their surfaces are.
std::optional<Gap> gapBetween(const MeshBvh& a, const Pose& poseA, const MeshBvh& b, const Pose& poseB,
                              double limitMetres = std::numeric_limits<double>::infinity());

} // namespace gantry
