#pragma once

#include "app/render/camera.h"
#include "app/render/render_options.h"
#include "core/scene/scene.h"

#include <memory>

namespace gantry {

/// What a frame took.
struct FrameCounts {
    std::size_t items = 0; ///< In view and drawn.
    std::size_t triangles = 0;
    std::size_t uploadedVertices = 0; ///< Zero unless the scene's objects have changed or grown.
};

/// Draws scenes with OpenGL 3.3 core. One context must be current whenever it is made, used or destroyed.
class Renderer {
public:
    /// Throws if the context is older than OpenGL 3.3.
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// Fills `framebuffer`, which needs only a colour buffer with no multisampling, and is left bound with the
    /// drawing state at OpenGL's defaults, ready for QPainter. `size` is in device pixels. It follows changes to the
    /// scene by itself, and keeps no reference to it. Throws if the driver runs out of memory.
    FrameCounts draw(const Scene& scene, const Camera& camera, const RenderOptions& options, unsigned framebuffer,
                     PixelSize size);

    /// Draws one tile of the view into a framebuffer of the tile's size. Shading looks at nearby pixels, so tiles join
    /// without a seam only if each is drawn with `tileMarginPixels` to spare wherever it has a neighbour.
    FrameCounts drawTile(const Scene& scene, const Camera& camera, const RenderOptions& options, unsigned framebuffer,
                         PixelSize size, const Tile& tile);

    static constexpr int tileMarginPixels = 96;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace gantry
