#pragma once

#include "app/render/camera.h"
#include "core/project/motion_records.h"
#include "core/project/view_records.h"

namespace gantry {

/// A key is always in perspective.
CameraKey keyFrom(const Camera& camera, std::optional<SiteTime> date = {});
CameraKey keyFrom(const SavedView& view);

Camera cameraOf(const CameraKey& key);

} // namespace gantry
