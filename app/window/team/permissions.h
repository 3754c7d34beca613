#pragma once

#include "app/window/shell/commands.h"

namespace gantry {

/// Says which commands need which role. Call it once they have all been added.
void requireRoles(Commands& commands);

} // namespace gantry
