#pragma once

#include "core/base/enum_words.h"

#include <array>
#include <string>
#include <vector>

namespace gantry {

enum class LengthUnit { Metre, Centimetre, Millimetre, Foot, Inch };

constexpr std::array<std::string_view, 5> wordsFor(LengthUnit)
{
    return {"m", "cm", "mm", "ft", "in"};
}

enum class UpAxis { Z, Y };

constexpr std::array<std::string_view, 2> wordsFor(UpAxis)
{
    return {"z", "y"};
}

enum class DateOrder { DayFirst, MonthFirst };

constexpr std::array<std::string_view, 2> wordsFor(DateOrder)
{
    return {"dmy", "mdy"};
}

/// What a file may not say about itself. Each has the default that its format implies.
struct ReadOptions {
    std::optional<LengthUnit> unit;
    std::optional<UpAxis> up;
    std::string encoding; ///< Empty for UTF-8. A byte order mark overrules it.
    std::optional<DateOrder> dateOrder;
    std::string project;               ///< Picks one of the several in a schedule file.
    std::vector<std::string> columns;  ///< Each is HEADING=FIELD, and says what a table's column holds.
    std::optional<bool> mapConversion; ///< Whether to apply an IFC file's.
};

} // namespace gantry
