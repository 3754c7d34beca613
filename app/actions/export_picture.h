#pragma once

#include "app/render/camera.h"
#include "app/render/render_options.h"
#include "core/base/progress.h"
#include "core/project/project.h"

#include <filesystem>

namespace gantry {

inline constexpr int smallestPictureSide = 16;
inline constexpr int largestPictureSide = 20000;
inline constexpr int mostPictureMegapixels = 150;

struct PictureRequest {
    std::filesystem::path file;   ///< Ends in .png, .jpg or .jpeg.
    std::optional<SiteTime> time; ///< Otherwise the finished plant.
    PixelSize size{1920, 1080};
    std::optional<Camera> camera; ///< Otherwise `eye` and `target`, or with neither, the default view.
    std::optional<Vec3> eye;      ///< Alone, it looks at the middle of the plant.
    std::optional<Vec3> target;   ///< Alone, it is seen from the default view's eye.
    bool legend = true;           ///< With the date. Only a picture on a date has them.
    RenderOptions options;
    bool baselineDates = false; ///< Otherwise the current ones drive the model.
    bool lateAndEarly = false;  ///< Colours objects by how their tasks stand against the baseline.
};

/// Give it the project with its current dates.
/// Needs a QGuiApplication for its fonts, but no display. It draws in an OpenGL context of its own, so call it on a
/// thread that has none current. Throws, leaving any older file as it was.
void exportPicture(const Project& project, const PictureRequest& request, const Progress& progress = {});

} // namespace gantry
