#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

class Docks;
class Viewport;

/// All that changes the scene by hand.
void addEditingTools(const Shell& shell, Viewport& viewport, Docks& docks);

} // namespace gantry
