#pragma once

#include "app/exchange/schedules/sheet.h"

#include <optional>
#include <span>

namespace gantry {

/// Reads the numbers of a table as spreadsheets write them. The whole table settles whether a comma is a decimal mark.
class SheetNumbers {
public:
    SheetNumbers(std::span<const SheetRow> rows, std::span<const std::size_t> columns);

    /// A per cent sign divides by 100. Throws, with a cause alone, at what is not a finite number or reads two ways.
    double read(std::string_view cell) const;

private:
    std::optional<char> m_decimalMark;
};

} // namespace gantry
