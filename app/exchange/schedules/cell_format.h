#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gantry {

/// As much of a workbook cell's style as changes what it means.
struct CellFormat {
    enum class Shows { Number, Percent, Date, DateAndTime };

    Shows shows = Shows::Number;
    std::size_t leastDigits = 0; ///< For ids such as 0010.
    std::size_t indent = 0;      ///< In spaces.

    /// From a number format's id and, unless it is built in, its code, such as "dd/mm/yyyy".
    static CellFormat of(unsigned id, std::string_view code);

    std::string textOf(double number, bool countsFrom1904) const;
};

/// Between the first days of the two ways in which workbooks count.
inline constexpr int daysFrom1900To1904 = 1462;

} // namespace gantry
