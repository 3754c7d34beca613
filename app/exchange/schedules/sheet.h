#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gantry {

struct SheetRow {
    std::size_t number = 0;             ///< From 1, as a spreadsheet shows it.
    std::vector<std::string> cells;     ///< Up to the last that holds something.
    std::size_t width = 0;              ///< How many cells were written, empty ones included.
    std::vector<std::uint16_t> indents; ///< In spaces, up to the last cell that is indented.

    std::string_view cell(std::size_t column) const
    {
        return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
    }

    std::size_t indent(std::size_t column) const { return column < indents.size() ? indents[column] : 0; }

    void setIndent(std::size_t column, std::size_t spaces)
    {
        indents.resize(std::max(indents.size(), column + 1));
        indents[column] = static_cast<std::uint16_t>(std::min<std::size_t>(spaces, UINT16_MAX));
    }

    std::string place() const { return "row " + std::to_string(number); }
};

/// The rows of a table file that hold something, as text.
using Sheet = std::vector<SheetRow>;

} // namespace gantry
