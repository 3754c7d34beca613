#pragma once

#include "app/demo/programme.h"

#include <span>

namespace gantry::demo {

struct UnitStart {
    std::string label; ///< Such as "U1". It starts the names of the unit's objects.
    Vec3 origin{0};
    int weeksLate = 0;
    bool flawed = false; ///< It has the planted mistakes.
};

/// The plain CSV schedule for building each unit to its programme. Phases are the top-level summaries.
std::string programmeCsv(std::span<const UnitStart> units);

} // namespace gantry::demo
