#pragma once

#include "core/project/schedule_records.h"

#include <functional>

namespace gantry {

class FormDialog;

/// Adds the choice of what a task does to its objects, and returns what reads it. None is the task's own kind.
std::function<std::optional<LinkKind>()> addKindField(FormDialog& form, std::optional<LinkKind> chosen = {});

} // namespace gantry
