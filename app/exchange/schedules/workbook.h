#pragma once

#include "app/exchange/schedules/sheet.h"
#include "core/base/progress.h"

namespace gantry {

struct NamedSheet {
    std::string name; ///< Empty for a CSV file.
    Sheet rows;
    bool isHidden = false;
    bool countsFrom1904 = false; ///< For a day's serial number in a cell that is not formatted as a date.
    std::vector<std::string> warnings;
};

/// The sheets of an XLSX workbook that hold something. A cell gives the text, number or date that it was saved with,
/// dates year first. Errors name the place, but not the file.
std::vector<NamedSheet> readWorkbook(std::string bytes, const Progress& progress);

} // namespace gantry
