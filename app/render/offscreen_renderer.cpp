#include "app/render/offscreen_renderer.h"

#include "app/render/render_target.h"
#include "core/base/error.h"

#include <QRect>

namespace gantry {
namespace {

std::vector<QRect> tilesOf(const QRect& whole, int side)
{
    std::vector<QRect> tiles;
    for (int top = 0; top < whole.height(); top += side) {
        for (int left = 0; left < whole.width(); left += side) {
            tiles.push_back(QRect(left, top, side, side) & whole);
        }
    }
    return tiles;
}

} // namespace

OffscreenRenderer::OffscreenRenderer(int tileSide)
    : m_target(std::make_unique<RenderTarget>(RenderTarget::Layout{.colour = GL_RGBA8})), m_tileSide(tileSide)
{
}

OffscreenRenderer::~OffscreenRenderer() = default;

QImage OffscreenRenderer::draw(const Scene& scene, const Camera& camera, const RenderOptions& options, PixelSize size,
                               const Progress& progress)
{
    QImage image(size.width, size.height, QImage::Format_RGBX8888);
    if (image.isNull()) {
        throw Error({.cause = "there is too little memory for a picture of that size"});
    }
    const std::vector<QRect> tiles = tilesOf(image.rect(), m_tileSide);
    double done = 0;
    for (const QRect& kept : tiles) {
        progress.report("Drawing", done++ / static_cast<double>(tiles.size()));
        constexpr int margin = Renderer::tileMarginPixels;
        const QRect drawn = kept.adjusted(-margin, -margin, margin, margin) & image.rect();
        const Tile tile{drawn.left(), drawn.top(), {drawn.width(), drawn.height()}};
        m_target->bind(tile.size);
        m_counts = m_renderer.drawTile(scene, camera, options, m_target->framebuffer(), size, tile);
        for (int row = kept.top(); row <= kept.bottom(); ++row) {
            glReadPixels(kept.left() - drawn.left(), drawn.bottom() - row, kept.width(), 1, GL_RGBA, GL_UNSIGNED_BYTE,
                         image.scanLine(row) + std::ptrdiff_t(4) * kept.left());
        }
    }
    return image;
}

} // namespace gantry
