#pragma once

#include "bench/harness.h"

#include <filesystem>

namespace gantry {

/// Opening a project and making a small edit, in a file and on the server that scripts/with-services starts.
std::vector<NamedResult> storeCases(const std::filesystem::path& folder, std::size_t shrink);

} // namespace gantry
