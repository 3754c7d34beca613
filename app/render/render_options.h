#pragma once

#include "core/project/view_records.h"

#include <map>

namespace gantry {

enum class RenderQuality {
    Quick, ///< For while the camera or the date is moving. A software driver then leaves out what costs it most.
    Full,
};

enum class Backdrop {
    Day,
    Night,       ///< For a dark window.
    Transparent, ///< The picture's alpha is that of the plant alone.
};

/// How a scene is shown. Ids that the scene lacks are ignored, and their order does not matter.
struct RenderOptions {
    RenderQuality quality = RenderQuality::Full;
    bool stateColours = true; ///< Otherwise work under way keeps its own materials.
    std::vector<ObjectId> selected;
    std::vector<ObjectId> hidden;
    std::map<ObjectId, Colour> colours; ///< These outrank states and materials. The selection outranks them.
    bool ghostRest = false;             ///< Fades all that is neither selected nor in `colours`.
    std::vector<ObjectId> isolated;     ///< If there are any, all others are hidden.
    bool ghostOthers = false;           ///< Those that are not isolated are faded instead.
    std::vector<CutPlane> sections;     ///< In the world, and at most mostSections. Closed solids are capped where cut.
    Backdrop backdrop = Backdrop::Day;

    bool operator==(const RenderOptions&) const = default;
};

} // namespace gantry
