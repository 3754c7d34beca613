#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gantry {

struct SheetRow {
    std::size_t number = 0;         ///< From 1, as a spreadsheet shows it.
    std::vector<std::string> cells; ///< Up to the last that holds something.
    std::size_t width = 0;          ///< How many cells were written, empty ones included.

    std::string_view cell(std::size_t column) const
    {
        return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
    }

    std::string place() const { return "row " + std::to_string(number); }
};

/// The rows of a table file that hold something, as text.
using Sheet = std::vector<SheetRow>;

} // namespace gantry
