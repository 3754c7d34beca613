#include "app/window/access/access_tools.h"

namespace gantry {

void addAccessTools(const Shell& /*shell*/, Viewport& /*viewport*/, Docks& /*docks*/, TaskPanel& /*tasks*/) {}

} // namespace gantry
