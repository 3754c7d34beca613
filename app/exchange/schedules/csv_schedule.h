#pragma once

#include "app/exchange/read_options.h"
#include "core/base/progress.h"
#include "core/schedule/source_schedule.h"

#include <filesystem>

namespace gantry {

/// Errors and warnings name the row and column, but not the file.
SourceSchedule readCsvSchedule(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress);

} // namespace gantry
