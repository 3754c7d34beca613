#include "app/window/egress/egress_tools.h"

namespace gantry {

void addEgressTools(const Shell& /*shell*/, Viewport& /*viewport*/, Docks& /*docks*/) {}

} // namespace gantry
