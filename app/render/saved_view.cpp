#include "app/render/saved_view.h"

namespace gantry {

Camera cameraOf(const SavedView& view)
{
    return {view.eye,
            glm::radians(view.yawDegrees),
            glm::radians(view.pitchDegrees),
            glm::radians(view.fovDegrees),
            view.focusMetres,
            view.orthographic};
}

RenderOptions withAppearance(RenderOptions options, const Project& /*project*/, const Appearance& appearance)
{
    options.hidden.insert(options.hidden.end(), appearance.hidden.begin(), appearance.hidden.end());
    options.isolated = appearance.isolated;
    options.ghostOthers = appearance.ghostOthers;
    options.sections = appearance.sections;
    return options;
}

} // namespace gantry
