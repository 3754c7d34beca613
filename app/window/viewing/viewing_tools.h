#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

class Docks;
class Viewport;

/// Sections, hiding, measuring, colouring, saved views and notes.
void addViewingTools(const Shell& shell, Viewport& viewport, Docks& docks);

} // namespace gantry
