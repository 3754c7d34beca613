#pragma once

#include <string_view>

// Comparisons without regard to letter case that are quick enough to run over a whole plant, since they copy only text
// that is not ASCII. `folded` has been through foldCase.

namespace gantry {

constexpr char lowerAscii(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

bool isAscii(std::string_view text);

/// As foldCase(text).compare(folded).
int compareFolded(std::string_view text, std::string_view folded);

} // namespace gantry
