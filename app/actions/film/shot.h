#pragma once

#include "app/render/camera.h"
#include "app/render/render_options.h"

#include <array>
#include <filesystem>
#include <set>

namespace gantry {

enum class Overlay { Date, Week, Progress, Tasks, Legend };

constexpr std::array<std::string_view, 5> wordsFor(Overlay)
{
    return {"date", "week", "progress", "tasks", "legend"};
}

inline std::set<Overlay> everyOverlay()
{
    return {Overlay::Date, Overlay::Week, Overlay::Progress, Overlay::Tasks, Overlay::Legend};
}

/// What a picture or a film shows, whatever the date.
struct Shot {
    PixelSize size{1920, 1080};
    std::optional<Camera> camera; ///< Otherwise the default view.
    std::optional<Vec3> eye;      ///< In place of the camera's own. Alone, it looks at the camera's target.
    std::optional<Vec3> target;
    Appearance appearance;
    RenderOptions options;
    bool baselineDates = false; ///< Otherwise the current ones drive the model.
    bool lateAndEarly = false;  ///< Colours objects by how their tasks stand against the baseline.

    std::set<Overlay> overlays{Overlay::Date, Overlay::Legend};
    std::string title;
    bool showsLogo = true;
    std::filesystem::path logoFile; ///< In place of the project's logo.
};

Camera cameraOf(const Shot& shot, const Scene& scene);

/// The same or, for the default view, one from which the plant stays in sight all the way round.
Camera orbitCameraOf(const Shot& shot, const Scene& scene);

} // namespace gantry
