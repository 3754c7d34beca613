#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

class Docks;

/// Saved sets of objects.
void addSetTools(const Shell& shell, Docks& docks);

} // namespace gantry
