#pragma once

#include "core/project/project.h"

namespace gantry {

/// Describes the first record that refers to a missing one, is its own ancestor or does not fit its mesh. Edits never
/// make such a record, but SQL can, and so can undoing what a colleague has since built on.
std::optional<std::string> firstInconsistency(const Project& project);

} // namespace gantry
