#pragma once

#include "core/base/site_time.h"
#include "core/geometry/box.h"

#include <string>
#include <vector>

namespace gantry {

/// With control characters turned to spaces, so that a name from a file cannot drive the terminal.
std::string printable(std::string_view text);

/// To the millimetre, with no trailing zeros.
std::string metresText(double metres);

/// As a flag takes it: "12,-4.5,0".
std::string pointText(const Vec3& point);

/// "12 x 4.5 x 3"
std::string sizeText(const Box& box);

/// "2027-03-01 08:00"
std::string timeText(SiteTime time);

using TextRow = std::vector<std::string>;

/// Lines up the columns, in any script. A column of numbers below its heading is set to the right.
std::string tableText(const std::vector<TextRow>& rows);

/// The same, a line for each row.
std::vector<std::string> tableLines(const std::vector<TextRow>& rows);

} // namespace gantry
