#pragma once

#include "app/render/piece_drawer.h"
#include "app/render/render_target.h"

namespace gantry {

/// Blends see-through pieces in the right order at every pixel, even where they pass through each other, by depth
/// peeling (Everitt, "Interactive Order-Independent Transparency"). Only depths are peeled: each layer is then drawn
/// straight on to the picture, so that its outlines are anti-aliased as all others are.
class SeeThroughLayers {
public:
    /// Draws what the drawer has loaded into `target`, which is bound and blending, and writes no depth. Behind the
    /// nearest three layers, the order is that of the pieces.
    void draw(PieceDrawer& drawer, const Frustum& frustum, RenderTarget& target, SurfacePrograms& surface,
              const SurfacePrograms::Setter& setUniforms);

private:
    static constexpr RenderTarget::Layout layout{.depth = true};

    void bindBounds(const ShaderProgram& program, std::size_t layer, bool isLast) const;

    SurfacePrograms m_peel{"depth_only.frag"};
    std::array<RenderTarget, 3> m_depths{RenderTarget(layout), RenderTarget(layout), RenderTarget(layout)};
};

} // namespace gantry
