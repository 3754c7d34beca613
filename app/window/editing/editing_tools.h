#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

class Docks;
class Viewport;

/// The tools that change the scene by clicks and drags in the viewport. The window must have its EditCommands.
void addEditingTools(const Shell& shell, Viewport& viewport, Docks& docks);

} // namespace gantry
