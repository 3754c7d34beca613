#include "app/window/sets/set_tools.h"

namespace gantry {

void addSetTools(const Shell& /*shell*/, Docks& /*docks*/) {}

} // namespace gantry
