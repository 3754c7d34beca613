#include "app/actions/film/shot.h"

#include <algorithm>
#include <numbers>

namespace gantry {

Camera cameraOf(const Shot& shot, const Scene& scene)
{
    const Camera usual = shot.camera ? *shot.camera : defaultView(scene, shot.size.aspect());
    if (!shot.eye && !shot.target) {
        return usual;
    }
    Camera aimed = lookingAt(shot.eye.value_or(usual.eye), shot.target.value_or(usual.target()));
    if (shot.camera) {
        aimed.fovRadians = usual.fovRadians;
        aimed.orthographic = usual.orthographic;
    }
    return aimed;
}

Camera orbitCameraOf(const Shot& shot, const Scene& scene)
{
    if (shot.camera || shot.eye || shot.target) {
        return cameraOf(shot, scene);
    }
    constexpr int sides = 8;
    Camera camera;
    Vec3 centre(0);
    double distance = 0;
    for (int side = 0; side < sides; ++side) {
        Camera turned = camera;
        turned.yawRadians += side * 2 * std::numbers::pi / sides;
        turned = fitted(turned, scene, shot.size.aspect());
        centre += turned.target() / static_cast<double>(sides);
        distance = std::max(distance, turned.focusMetres);
    }
    camera.eye = centre - camera.forward() * distance;
    camera.focusMetres = distance;
    return camera;
}

} // namespace gantry
