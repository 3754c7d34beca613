#pragma once

#include "core/scene/scene.h"

namespace gantry {

/// Flat, low, never worked on, and reaching across most of the scene. Views and shadows are fitted to the rest.
inline bool isGround(const Scene& scene, std::size_t item)
{
    const Box& bounds = scene.items()[item].bounds;
    const Vec3 size = bounds.size();
    const Vec3 whole = scene.bounds().size();
    return scene.work(item).empty() && size.z < 0.05 * std::max(size.x, size.y) &&
           bounds.max.z < scene.bounds().centre().z && (size.x > 0.8 * whole.x || size.y > 0.8 * whole.y);
}

} // namespace gantry
