#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

class Docks;
class TaskPanel;

/// Finding a way in for a load, and the periods in which it is clear.
void addAccessTools(const Shell& shell, Docks& docks, TaskPanel& tasks);

} // namespace gantry
