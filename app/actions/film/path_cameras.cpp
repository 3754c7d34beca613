#include "app/actions/film/path_cameras.h"

#include "app/render/saved_view.h"
#include "core/roam/camera_track.h"

#include <algorithm>

namespace gantry {

CameraKey keyFrom(const Camera& camera, std::optional<SiteTime> date)
{
    // Two points, one straight above the other, cannot say which way is up in the view.
    constexpr double steepestRadians = glm::radians(89.99);
    Camera tilted = camera;
    tilted.pitchRadians = std::clamp(camera.pitchRadians, -steepestRadians, steepestRadians);
    return {.eye = camera.eye,
            .target = tilted.target(),
            .date = date == endOfTime ? std::nullopt : date,
            .fovDegrees = glm::degrees(camera.fovRadians)};
}

CameraKey keyFrom(const SavedView& view)
{
    return keyFrom(cameraOf(view), view.date);
}

Camera cameraOf(const CameraKey& key)
{
    Camera camera = lookingAt(key.eye, key.target);
    camera.fovRadians = glm::radians(key.fovDegrees.value_or(walkerFovDegrees));
    return camera;
}

} // namespace gantry
