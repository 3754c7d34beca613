#pragma once

#include "app/render/offscreen_renderer.h"
#include "app/report/report.h"
#include "core/scene/solids.h"

namespace gantry {

/// The width of a picture across an A4 page: 234 dots an inch.
inline constexpr int pagePicturePixels = 1600;
inline constexpr int cardPicturePixels = pagePicturePixels / 2;

/// Draws a report's pictures. It starts OpenGL for the first, so a report with none needs no driver.
class ReportPictures {
public:
    explicit ReportPictures(Scene scene) : m_scene(std::move(scene)) {}

    /// On whatever date was last asked for.
    const Scene& scene() const { return m_scene; }
    void setTime(SiteTime time) { m_scene.setTime(time); }

    /// As of the scene's date.
    const Solids& solids();

    /// What to hide, cut and colour in every picture of the work.
    void setAppearance(const Appearance& appearance);

    /// With its spot, pins and trail.
    QImage draw(const ReportPicture& picture, int widthPixels);

    /// Without them.
    QImage drawBare(const ReportPicture& picture, int widthPixels);

    /// How much of the picture's subject is not behind other objects, from 0 to 1.
    double visibleShare(const ReportPicture& picture);

private:
    QImage drawWith(const RenderOptions& options, const ReportPicture& picture, int widthPixels);
    void paintSitePlan(QPainter& painter, const Vec3& spot);

    Scene m_scene;
    Solids m_solids;
    RenderOptions m_usual;
    std::optional<OffscreenRenderer> m_renderer;
    Camera m_planCamera;
    QImage m_plan;
};

/// The content of a file of that format: "png" or "jpeg".
QByteArray encodedPicture(const QImage& image, const char* format);

/// No larger than a page can use. Null if there is none, or it cannot be read.
QImage logoImage(const StoredPicture& logo);

} // namespace gantry
