#pragma once

#include "app/exchange/source_file.h"

namespace gantry {

enum class ScheduleKind { Csv, Workbook, Xer, Xml };

/// By how the file starts, since schedules are passed round under any extension, and failing that by its extension.
/// None for a model, or a format that cannot be read. Throws, with a cause alone, at a workbook that is old or locked.
std::optional<ScheduleKind> scheduleKindOf(const std::filesystem::path& file);

/// For a file that has a kind. Errors and warnings name the place, but not the file.
SourceContent readSchedule(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress);

} // namespace gantry
