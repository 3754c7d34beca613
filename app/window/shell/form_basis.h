#pragma once

#include "app/window/shell/workspace.h"

namespace gantry {

/// From now on, notes on each modal dialog which revision the project had when it was shown.
void noteFormBases(const Workspace& workspace, QObject& owner);

/// That of the modal dialog that is open, if one is.
std::optional<std::int64_t> openFormsBasis();

} // namespace gantry
