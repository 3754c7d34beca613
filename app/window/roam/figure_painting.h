#pragma once

#include "app/window/roam/roamer.h"

class QPainter;

namespace gantry {

/// A site worker in a hard hat, over the picture that the camera took of `world`. What that hides of it is left out.
void paintFigure(QPainter& painter, const WalkerFigure& figure, const Camera& camera, PixelSize view,
                 const CollisionWorld& world);

} // namespace gantry
