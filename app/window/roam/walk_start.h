#pragma once

#include "app/render/camera.h"
#include "core/scene/solids.h"

namespace gantry {

/// Zero if the plant reaches that height, and otherwise its bottom.
double groundLevelOf(const Box& plant);

/// That height, or none for a model that has ground of its own.
std::optional<double> openGroundFor(const Scene& scene);

/// Where a walker's feet go when a walk begins from this view: on the floor under the camera if that is close, else on
/// a floor that it looks at from nearby, else on open ground that faces what it looks at.
Vec3 walkStart(const Solids& solids, const Box& plant, const Camera& camera);

} // namespace gantry
