#pragma once

#include "app/cli/command.h"

namespace gantry {

/// What `import` does when its files are BCF. None if they are not.
std::optional<Output> runBcfImport(const Arguments& arguments, const Progress& progress);

} // namespace gantry
