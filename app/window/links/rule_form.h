#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

/// Opens the form that edits a rule, or with none makes one, and shows what it would link as it is typed.
void askRule(const Shell& shell, const std::optional<LinkRule>& rule = {});

} // namespace gantry
