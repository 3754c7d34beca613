#pragma once

#include "core/project/project.h"

#include <filesystem>

namespace gantry {

/// Writes the schedule as a CSV file that Gantry reads back, and returns how many tasks it has. Throws if none.
std::size_t exportSchedule(const Project& project, const std::filesystem::path& file);

} // namespace gantry
