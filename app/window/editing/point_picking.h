#pragma once

#include "app/render/camera.h"
#include "core/project/model_records.h"

#include <functional>

namespace gantry {

class Viewport;

/// The corner, edge or surface under the pixel, among the objects that `accepts` lets through, or else the open ground
/// there. On anything level it is rounded to a grid of that step, unless the step is 0. None above the horizon.
std::optional<Vec3> pointToPlaceAt(const Viewport& viewport, const Pixel& pixel, double stepMetres, double groundMetres,
                                   const std::function<bool(ObjectId)>& accepts);

} // namespace gantry
