#pragma once

#include "app/render/offscreen_context.h"
#include "app/render/renderer.h"
#include "core/base/progress.h"

#include <QImage>

namespace gantry {

class RenderTarget;

/// Draws scenes into images of any size, with no display. It belongs to the thread that made it, one at a time.
class OffscreenRenderer {
public:
    /// Larger images are drawn in tiles of about that side, to bound the driver's memory.
    explicit OffscreenRenderer(int tileSide = 2048, std::optional<DrawingMethod> method = {});
    OffscreenRenderer(const OffscreenRenderer&) = delete;
    OffscreenRenderer& operator=(const OffscreenRenderer&) = delete;
    ~OffscreenRenderer();

    /// With a transparent backdrop the image has an alpha channel, not premultiplied.
    QImage draw(const Scene& scene, const Camera& camera, const RenderOptions& options, PixelSize size,
                const Progress& progress = {}, const Haste& haste = {});

    void awaitLevelsOfDetail() { m_renderer.awaitLevelsOfDetail(); }

    /// Of the last tile drawn.
    const FrameCounts& counts() const { return m_counts; }

private:
    OffscreenContext m_context;
    Renderer m_renderer;
    std::unique_ptr<RenderTarget> m_target;
    int m_tileSide;
    FrameCounts m_counts;
};

} // namespace gantry
