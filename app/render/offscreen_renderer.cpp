#include "app/render/offscreen_renderer.h"

#include "app/render/flipped.h"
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

OffscreenRenderer::OffscreenRenderer(int tileSide, std::optional<DrawingMethod> method)
    : m_renderer(method), m_target(std::make_unique<RenderTarget>(RenderTarget::Layout{.colour = GL_RGBA8})),
      m_tileSide(tileSide)
{
}

OffscreenRenderer::~OffscreenRenderer() = default;

QImage OffscreenRenderer::draw(const Scene& scene, const Camera& camera, const RenderOptions& options, PixelSize size,
                               const Progress& progress, const Haste& haste)
{
    QImage image(size.width, size.height,
                 options.backdrop == Backdrop::Transparent ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888);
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
        m_counts = m_renderer.drawTile(scene, camera, options, m_target->framebuffer(), size, tile, haste);
        glPixelStorei(GL_PACK_ROW_LENGTH, size.width);
        glReadPixels(kept.left() - drawn.left(), drawn.bottom() - kept.bottom(), kept.width(), kept.height(), GL_RGBA,
                     GL_UNSIGNED_BYTE,
                     image.scanLine(size.height - 1 - kept.bottom()) + std::ptrdiff_t(4) * kept.left());
    }
    return flipped(std::move(image));
}

} // namespace gantry
