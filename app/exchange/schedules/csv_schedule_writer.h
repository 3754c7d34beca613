#pragma once

#include "core/project/project.h"

#include <string>

namespace gantry {

/// Every task as a table that Gantry reads back: UTF-8 with a byte order mark, and with text that a spreadsheet would
/// take for a formula, a number or a date marked as text.
std::string scheduleAsCsv(const Project& project);

} // namespace gantry
