#pragma once

#include "core/project/project.h"

#include <map>

namespace gantry {

/// Neither is near a state's colour or the selection's, and they differ in lightness.
inline constexpr Colour lateColour{186, 44, 158};
inline constexpr Colour earlyColour{104, 204, 240};

/// For RenderOptions::colours. Give it the project with its current dates.
std::map<ObjectId, Colour> lateAndEarlyColours(const Project& project);

} // namespace gantry
