#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

/// The project's name, fit to begin a file's.
QString exportStem(const Workspace& workspace);

/// Says where an export went, and offers to open it.
void showSaved(const Shell& shell, const QString& file, const QStringList& notes = {});

} // namespace gantry
