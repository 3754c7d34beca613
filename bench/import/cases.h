#pragma once

#include "bench/harness.h"

#include <filesystem>

namespace gantry {

/// What importing one file into a new project took, in a process that did nothing else.
struct ImportCost {
    double seconds = 0;   ///< Of processor time, the reader's included.
    double megabytes = 0; ///< The peaks of Gantry and the reader, added up.
    std::size_t added = 0;
};

ImportCost importCostInThisProcess(const std::filesystem::path& file);

// Each makes its files in `folder`. `shrink` divides their sizes.
std::vector<NamedResult> readAndStoreCases(const std::filesystem::path& folder, std::size_t shrink);
std::vector<NamedResult> triangleScaleCases(const std::filesystem::path& folder, std::size_t shrink);
std::vector<NamedResult> objectScaleCases(const std::filesystem::path& folder, std::size_t shrink);
std::vector<NamedResult> activityScaleCases(const std::filesystem::path& folder, std::size_t shrink);

} // namespace gantry
