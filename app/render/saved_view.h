#pragma once

#include "app/render/camera.h"
#include "app/render/render_options.h"
#include "core/project/view_edits.h"

namespace gantry {

Camera cameraOf(const SavedView& view);

/// It has no id, name or thumbnail yet.
SavedView savedViewOf(const Camera& camera, const Appearance& appearance = {}, std::optional<SiteTime> date = {});

/// Adds what the appearance hides, cuts and colours. Colours that the options already have outrank its own.
/// Colouring by a property reads every object, so keep the result from frame to frame.
RenderOptions withAppearance(RenderOptions options, const Project& project, const Appearance& appearance);

} // namespace gantry
