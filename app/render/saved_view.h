#pragma once

#include "app/render/camera.h"
#include "app/render/render_options.h"

namespace gantry {

class Project;

Camera cameraOf(const SavedView& view);

/// Adds what the appearance hides, cuts and colours. Colours that the options already have outrank its own.
RenderOptions withAppearance(RenderOptions options, const Project& project, const Appearance& appearance);

} // namespace gantry
