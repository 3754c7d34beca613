#pragma once

#include "app/exchange/schedules/sheet.h"

#include <filesystem>

namespace gantry {

/// The rows of a CSV file, whichever separator it has, or of the first sheet of a workbook that holds any. Titles above
/// the header are among them. Numbers in a workbook have a decimal point; those in a CSV file are as they were written.
/// Errors name the file.
Sheet readSheetFile(const std::filesystem::path& file, const std::string& encoding = {});

} // namespace gantry
