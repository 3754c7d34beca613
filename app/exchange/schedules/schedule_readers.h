#pragma once

#include "app/exchange/schedules/schedule_preview.h"
#include "core/schedule/source_schedule.h"

namespace gantry {

// Errors and warnings name the place, but not the file.

SourceSchedule readXerSchedule(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress);
SchedulePreview previewXer(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress);

/// From Primavera or Microsoft Project.
SourceSchedule readXmlSchedule(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress);
SchedulePreview previewXml(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress);

/// From CSV or a workbook.
SourceSchedule readTableSchedule(const std::filesystem::path& file, const ReadOptions& options,
                                 const Progress& progress);
SchedulePreview previewTable(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress);

} // namespace gantry
