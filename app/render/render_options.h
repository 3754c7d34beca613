#pragma once

#include "core/project/model_records.h"

#include <map>

namespace gantry {

enum class RenderQuality {
    Quick, ///< For while the camera or the date is moving. A software driver then leaves out what costs it most.
    Full,
};

/// How a scene is shown. Ids that the scene lacks are ignored, and their order does not matter.
struct RenderOptions {
    RenderQuality quality = RenderQuality::Full;
    bool stateColours = true; ///< Otherwise work under way keeps its own materials.
    std::vector<ObjectId> selected;
    std::vector<ObjectId> hidden;
    std::map<ObjectId, Colour> colours; ///< These outrank states and materials. The selection outranks them.
    bool ghostRest = false;             ///< Fades all that is neither selected nor in `colours`.

    bool operator==(const RenderOptions&) const = default;
};

} // namespace gantry
