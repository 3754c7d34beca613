#pragma once

#include "core/scene/scene.h"

namespace gantry {

/// A copy of the scene's project, for drawing alone, in which work that would fall between two frames of a film is
/// under way in the earlier of them. On every other frame's date each object's state is as it was, and routes keep
/// their own times. A date that several frames share takes on no such work, since it would stay in view.
Project withBriefWorkShown(const Scene& scene, std::vector<SiteTime> frameDates);

} // namespace gantry
