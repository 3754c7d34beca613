#pragma once

#include "app/render/item_clusters.h"
#include "app/render/item_shapes.h"
#include "app/render/piece_drawer.h"

namespace gantry {

/// A scene, with all that has been worked out for drawing it.
struct StagedScene {
    const Scene& scene;
    const ItemClusters& clusters;
    const ItemShapes& shapes;
    Styling& styling;
};

struct PlanLimits {
    double errorPixels = 0;    ///< How far a level of detail may stray.
    double smallestPixels = 0; ///< Items that look smaller are left out.
    bool castersOnly = false;  ///< Leaves out the ground and all that lets light through.
};

/// What a view draws after its opaque pieces, in the order of its members.
struct FramePlan {
    std::vector<Piece> ghosts;
    std::vector<Piece> seeThrough; ///< Farthest first.
    std::vector<Piece> selected;   ///< Again and faintly, for where other things hide them.
    std::size_t items = 0;
};

/// Begins the drawer's view, and gives it the opaque pieces from near to far.
FramePlan planFrame(const StagedScene& staged, const Frustum& frustum, const PlanLimits& limits, PieceDrawer& drawer);

} // namespace gantry
