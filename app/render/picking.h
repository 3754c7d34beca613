#pragma once

#include "app/render/camera.h"
#include "core/scene/shown_scene.h"

namespace gantry {

std::optional<SurfaceHit> hitThrough(const ShownScene& shown, const Camera& camera, const Pixel& pixel, PixelSize view,
                                     const ShownScene::Accepts& accepts = {});

/// Whether nothing that shows stands between the camera and the point, short of the last `slackMetres`.
bool isInSight(const ShownScene& shown, const Camera& camera, const Vec3& point, double slackMetres,
               const ShownScene::Accepts& accepts = {});

/// How long a pixel is at the point.
double pixelMetresAt(const Camera& camera, const Vec3& point, PixelSize view);

/// The four planes that keep what is seen between a top left and a bottom right pixel.
std::array<CutPlane, 4> sidesOfSight(const Camera& camera, PixelSize view, const Pixel& low, const Pixel& high);

/// What lies in the rectangle between the two pixels, even behind other things. Drawn rightward it takes the objects
/// that are wholly inside, and drawn leftward also those that cross its edge.
std::vector<ObjectId> objectsInRectangle(const ShownScene& shown, const Camera& camera, PixelSize view,
                                         const Pixel& from, const Pixel& to);

} // namespace gantry
