#include "app/window/editing/editing_tools.h"

namespace gantry {

void addEditingTools(const Shell& /*shell*/, Viewport& /*viewport*/, Docks& /*docks*/) {}

} // namespace gantry
