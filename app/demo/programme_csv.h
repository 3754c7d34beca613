#pragma once

#include "app/demo/programme.h"

#include <span>

namespace gantry::demo {

struct UnitStart {
    std::string label; ///< Such as "U1". It starts the names of the unit's objects.
    int weeksLate = 0;
};

/// The plain CSV schedule for building each unit to the programme. Phases are the top-level summaries.
std::string programmeCsv(const Programme& programme, std::span<const UnitStart> units);

} // namespace gantry::demo
