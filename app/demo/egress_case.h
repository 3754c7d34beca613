#pragma once

#include "app/demo/programme_csv.h"
#include "core/project/project.h"

namespace gantry::demo {

/// Gives each imported unit its muster points and work places.
void addEgressPoints(Project& draft, std::span<const UnitStart> units);

} // namespace gantry::demo
