#pragma once

#include "app/render/offscreen_renderer.h"
#include "app/report/report.h"

namespace gantry {

struct DrawnPicture {
    QImage image;
    bool seenThrough = false; ///< Objects in front of its subject were made see-through.
};

/// Draws a report's pictures. It starts OpenGL for the first, so a report with none needs no driver.
class ReportPictures {
public:
    explicit ReportPictures(Scene scene) : m_scene(std::move(scene)) {}

    DrawnPicture draw(const ReportPicture& picture, int widthPixels);

private:
    bool isMostlyHidden(const ReportPicture& picture);

    Scene m_scene;
    std::optional<OffscreenRenderer> m_renderer;
};

} // namespace gantry
