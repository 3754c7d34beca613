#pragma once

#include "core/project/motion_records.h"

#include <filesystem>

namespace gantry {

/// A table of radii and capacities, as two columns or two rows. Its headings say which is which, and may give units;
/// with none, the radius comes first, in metres, and the capacity is in tonnes. The rows come back in order of radius.
/// From CSV or XLSX. Errors name the file.
std::vector<Capacity> readLoadChart(const std::filesystem::path& file, const std::string& encoding = {});

} // namespace gantry
