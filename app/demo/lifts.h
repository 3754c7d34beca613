#pragma once

#include "app/demo/programme_csv.h"
#include "core/project/project.h"

namespace gantry::demo {

/// Adds to the imported plant what its files cannot hold: cranes, routes, weights, and which tasks are drawn growing.
void addCranesAndLifts(Project& draft, std::span<const UnitStart> units);

} // namespace gantry::demo
