#pragma once

#include "app/render/camera.h"
#include "app/render/haste.h"
#include "app/render/render_options.h"
#include "core/scene/scene.h"

#include <memory>

namespace gantry {

/// What a frame took.
struct FrameCounts {
    std::size_t items = 0;             ///< In view, and not found to be hidden.
    std::size_t triangles = 0;         ///< Sent to the driver, shadows aside.
    std::size_t preparedTriangles = 0; ///< Zero unless meshes are new, or are cut anew.
    bool complete = true;              ///< Otherwise shapes were still being made, and a later frame will show more.
};

/// How triangles reach the driver.
enum class DrawingMethod {
    Instanced, ///< For a graphics card.
    Sifted,    ///< For a driver that draws on the processor.
};

/// Draws scenes with OpenGL 3.3 core. One context must be current whenever it is made, used or destroyed.
class Renderer {
public:
    /// Throws if the context is older than OpenGL 3.3. With no method given, it takes the one that suits the driver.
    explicit Renderer(std::optional<DrawingMethod> method = {});
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    DrawingMethod method() const { return m_method; }

    /// Fills `framebuffer`, which needs only a colour buffer with no multisampling, and is left bound with the
    /// drawing state at OpenGL's defaults, ready for QPainter. `size` is in device pixels. It follows changes to the
    /// scene by itself, and keeps no reference to it. Throws if the driver runs out of memory.
    FrameCounts draw(const Scene& scene, const Camera& camera, const RenderOptions& options, unsigned framebuffer,
                     PixelSize size, const Haste& haste = {});

    /// Draws one tile of the view into a framebuffer of the tile's size. Shading looks at nearby pixels, so tiles join
    /// without a seam only if each is drawn with `tileMarginPixels` to spare wherever it has a neighbour.
    FrameCounts drawTile(const Scene& scene, const Camera& camera, const RenderOptions& options, unsigned framebuffer,
                         PixelSize size, const Tile& tile, const Haste& haste = {});

    /// Waits for the levels of detail that hasty frames have asked for. Until then, those draw finer ones.
    void awaitLevelsOfDetail();

    /// Returns once the driver has drawn all that it was given, so that a frame can be timed.
    static void awaitDriver();

    static constexpr int tileMarginPixels = 96;

private:
    struct Parts;
    DrawingMethod m_method;
    std::unique_ptr<Parts> m_parts;
};

} // namespace gantry
