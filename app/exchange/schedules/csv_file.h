#pragma once

#include "app/exchange/schedules/schedule_columns.h"
#include "core/base/progress.h"

#include <filesystem>

namespace gantry {

struct CsvFile {
    Sheet rows;
    bool lacksLastLineEnd = false;
};

/// Finds the separator, with the help of the columns that `map` names. Errors name the row, but not the file.
CsvFile readCsvFile(const std::filesystem::path& file, const std::string& encoding, const ColumnMap& map,
                    const Progress& progress);

/// For a file whose last line has no line end. That is common, so this throws only if the row also differs from those
/// above it: in having fewer cells than any, or in ending with a date that lacks its last digit.
void checkLastRowIsWhole(const Sheet& sheet, const ScheduleColumns& columns);

} // namespace gantry
