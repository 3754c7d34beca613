#pragma once

#include "core/project/project.h"

namespace gantry {

/// The objects that typed text picks, in order of id. Text with =, < or > is a `--where` expression, and throws if it
/// cannot be read. Text with * or ? is a pattern for whole names. Any other text is a part of the name.
std::vector<ObjectId> searchObjects(const Project& project, std::string_view text);

} // namespace gantry
