#pragma once

#include "core/analysis/collisions/traffic.h"

namespace gantry {

/// What a rehearsal cannot check: a route whose load is absent, and a load that jumps from one route to the next.
std::vector<std::string> uncheckedMoves(const Traffic& traffic);

} // namespace gantry
