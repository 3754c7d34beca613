#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

class Docks;
class Viewport;

/// Pictures, camera paths and video.
void addFilmTools(const Shell& shell, Viewport& viewport, Docks& docks);

} // namespace gantry
