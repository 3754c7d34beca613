#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

class Docks;
class Viewport;

/// Ways out on foot.
void addEgressTools(const Shell& shell, Viewport& viewport, Docks& docks);

} // namespace gantry
