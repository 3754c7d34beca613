#pragma once

#include "app/exchange/schedules/sheet.h"
#include "core/base/progress.h"

namespace gantry {

/// Splits text whose lines end in LF. Cells are trimmed, and rows with nothing in them are counted but left out.
/// Throws, naming the row, at a quote that is never closed and past the limits of size.
Sheet readCsvRows(std::string_view text, char separator, const Progress& progress = {});

/// The rows that can be made out at the top of the text, to try a separator on. Never throws.
Sheet peekCsvRows(std::string_view text, char separator);

} // namespace gantry
