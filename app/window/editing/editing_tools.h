#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

class TransformSession;
class Viewport;

/// The tools that change the scene by clicks and drags in the viewport.
void addEditingTools(const Shell& shell, Viewport& viewport, TransformSession& session);

} // namespace gantry
