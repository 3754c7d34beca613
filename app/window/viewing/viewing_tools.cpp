#include "app/window/viewing/viewing_tools.h"

namespace gantry {

void addViewingTools(const Shell& /*shell*/, Viewport& /*viewport*/, Docks& /*docks*/) {}

} // namespace gantry
