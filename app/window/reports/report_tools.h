#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

class Docks;
class Viewport;

/// Reports, and BCF out and in.
void addReportTools(const Shell& shell, Viewport& viewport, Docks& docks);

} // namespace gantry
