#pragma once

#include "app/render/offscreen_renderer.h"
#include "app/report/report.h"

namespace gantry {

/// Draws a report's pictures. It starts OpenGL for the first, so a report with none needs no driver.
class ReportPictures {
public:
    explicit ReportPictures(Scene scene) : m_scene(std::move(scene)) {}

    const Scene& scene() const { return m_scene; }

    QImage draw(const ReportPicture& picture, int widthPixels);

    /// How much of the picture's subject is not behind other objects, from 0 to 1.
    double visibleShare(const ReportPicture& picture);

private:
    QImage drawWith(const RenderOptions& options, const ReportPicture& picture, int widthPixels);

    Scene m_scene;
    std::optional<OffscreenRenderer> m_renderer;
};

} // namespace gantry
