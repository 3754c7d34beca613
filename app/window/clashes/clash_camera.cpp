#include "app/window/clashes/clash_camera.h"

#include <cmath>
#include <numbers>

namespace gantry {

Camera cameraBetween(const Camera& from, const Camera& to, double share)
{
    if (share >= 1) {
        return to;
    }
    const double turn = std::remainder(to.yawRadians - from.yawRadians, 2 * std::numbers::pi);
    Camera camera{.yawRadians = from.yawRadians + turn * share,
                  .pitchRadians = std::lerp(from.pitchRadians, to.pitchRadians, share),
                  .fovRadians = std::lerp(from.fovRadians, to.fovRadians, share)};
    camera.focusMetres = from.focusMetres * std::pow(to.focusMetres / from.focusMetres, share) +
                         2 * share * (1 - share) * glm::distance(from.target(), to.target());
    camera.eye = glm::mix(from.target(), to.target(), share) - camera.forward() * camera.focusMetres;
    return camera;
}

} // namespace gantry
